import type { Table } from '@liars-dice/rules';
import { Crown, Search } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Avatar } from '../../components/characters/Avatar';
import { RevealSummary } from '../../components/table/reveal/RevealSummary';
import { Button, LinkButton } from '../../components/ui/Button';
import { lazy } from '../../components/ui/lazy';
import { Section } from '../../components/ui/Section';
import { useFocusOnMount } from '../../components/ui/use-focus-on-mount';
import { rulesLabel } from '../../copy/names';
import { RESULT, resultLine } from '../../copy/play';
import { winTitle } from '../../copy/reveal';
import { castOf, type FinishedMatch } from '../../model/match/match-options';
import { leaveMatch } from '../../model/session/current';
import { hrefTo } from '../../platform/router';
import { playSound } from '../../platform/sound/sound';
import './ResultScreen.css';

const Recap = lazy(() => import('../../components/recap/Recap').then((module) => module.Recap));
const ShareMatch = lazy(() =>
  import('../../components/share/ShareMatch').then((module) => module.ShareMatch),
);

export function ResultScreen({
  table,
  finished,
}: {
  table: Table;
  finished: FinishedMatch;
}): JSX.Element {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const { seats, rules } = finished.options;
  const cast = castOf(seats);
  const winner = table.turn;
  const player = seats[winner];
  const lastRound = table.history.at(-1);
  useEffect(() => playSound(player?.kind === 'person' ? 'win' : 'loss'), []);

  return (
    <main class="result">
      <div class="result__scroll" data-keeps-scroll>
        <div class="result__winner">
          <Crown class="result__crown" aria-hidden="true" />
          {player && <Avatar player={player} seat={winner} mood="pleased" />}
          <h1 ref={heading} tabIndex={-1}>
            {winTitle(cast, winner)}
          </h1>
          <p>{resultLine(rulesLabel(rules), table.history.length)}</p>
        </div>
        <div class="result__columns">
          <div class="result__column">
            <Section title={RESULT.finalReveal}>
              {lastRound && <RevealSummary rules={table.rules} result={lastRound} cast={cast} />}
            </Section>
            <ShareMatch finished={finished} />
          </div>
          <div class="result__column">
            <Recap match={finished} />
          </div>
        </div>
      </div>
      <div class="result__actions">
        <LinkButton href={hrefTo('review', finished.id)}>
          <Search size={18} aria-hidden="true" />
          {RESULT.review}
        </LinkButton>
        <Button variant="primary" onClick={leaveMatch}>
          {RESULT.playAgain}
        </Button>
      </div>
    </main>
  );
}
