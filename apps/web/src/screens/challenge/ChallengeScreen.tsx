import type { JSX } from 'preact';
import { BadLink } from '../../components/share/BadLink';
import { Invitation } from '../../components/share/Invitation';
import { StartButton } from '../../components/share/StartButton';
import { LinkButton } from '../../components/ui/Button';
import { Page } from '../../components/ui/Page';
import { LINK_COPY } from '../../copy/links';
import { SHELL } from '../../copy/shell';
import { challengeCode, parseChallenge } from '../../model/links/challenge-link';
import { matchInProgress } from '../../model/session/current';
import { settings } from '../../model/settings/settings';
import type { ScreenProps } from '../../platform/router';
import { hrefTo } from '../../platform/router';

export function ChallengeScreen({ rest }: ScreenProps): JSX.Element {
  const link = parseChallenge(rest, settings.value.nickname);
  if (!link.ok) return <BadLink problem={link.problem} />;
  const playing = matchInProgress();
  const isTaken = playing && challengeCode(playing) === challengeCode(link.value);
  return (
    <Page title={SHELL.title}>
      <Invitation title={LINK_COPY.challengeTitle} options={link.value}>
        <p>{LINK_COPY.challengeText}</p>
        {isTaken ? (
          <LinkButton variant="primary" href={hrefTo('')}>
            {LINK_COPY.resume}
          </LinkButton>
        ) : (
          <StartButton options={link.value}>{LINK_COPY.accept}</StartButton>
        )}
      </Invitation>
    </Page>
  );
}
