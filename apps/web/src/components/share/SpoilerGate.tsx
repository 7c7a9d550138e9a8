import type { ComponentChildren, JSX } from 'preact';
import { DAILY_COPY } from '../../copy/daily';
import { LINK_COPY } from '../../copy/links';
import type { MatchOptions } from '../../model/match/match-options';
import { unspoiledDaily } from '../../model/session/unspoiled-daily';
import { route, setPlace } from '../../platform/router';
import { StartButton } from '../setup/StartButton';
import { Button } from '../ui/Button';
import { Interlude } from '../ui/Interlude';

/** Asks before showing the dice of a daily table that the player has yet to finish. */
export function SpoilerGate({
  options,
  children,
}: {
  options: MatchOptions;
  children: ComponentChildren;
}): JSX.Element {
  const daily = unspoiledDaily(options);
  if (!daily || route.value.place.spoil) return <>{children}</>;
  return (
    <Interlude title={DAILY_COPY.title} text={LINK_COPY.spoiler}>
      <StartButton options={daily} resume={LINK_COPY.playFirst}>
        {LINK_COPY.playFirst}
      </StartButton>
      <Button onClick={() => setPlace({ spoil: 1 })}>{LINK_COPY.showAnyway}</Button>
    </Interlude>
  );
}
