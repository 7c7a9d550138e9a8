import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../components/ui/Button';
import { Interlude } from '../components/ui/Interlude';
import { lazy } from '../components/ui/lazy';
import { SHELL } from '../copy/shell';
import { current, resumeMatch } from '../model/session/current';
import type { Session } from '../model/session/match-session';
import { SetupScreen } from '../screens/setup/SetupScreen';

const PlayScreen = lazy(() =>
  import('../screens/play/PlayScreen').then((module) => module.PlayScreen),
);
const ResultScreen = lazy(() =>
  import('../screens/result/ResultScreen').then((module) => module.ResultScreen),
);

function Match({ session }: { session: Session }): JSX.Element {
  const { stage, table, finished } = session.scene.value;
  ResultScreen.preload();
  if (stage === 'result' && finished) return <ResultScreen table={table} finished={finished} />;
  return <PlayScreen session={session} />;
}

/** The match if there is one, and otherwise the set-up. */
export function Home(): JSX.Element | null {
  const match = current.value;
  useLayoutEffect(() => {
    if (match === 'saved') {
      PlayScreen.preload();
      void resumeMatch();
    }
    // The first touch of the set-up fetches the table, so that Start shows it without a gap.
    addEventListener('pointerdown', PlayScreen.preload, { once: true });
  }, [match]);

  if (match === 'saved') return null;
  if (match === 'none') return <SetupScreen />;
  if (match !== 'elsewhere') return <Match session={match} />;
  return (
    <Interlude title={SHELL.otherTabTitle} text={SHELL.otherTab}>
      <Button variant="primary" onClick={resumeMatch}>
        {SHELL.playHere}
      </Button>
    </Interlude>
  );
}
