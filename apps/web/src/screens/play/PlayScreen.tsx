import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { MatchTable } from '../../components/table/MatchTable';
import { Button } from '../../components/ui/Button';
import { lazy } from '../../components/ui/lazy';
import { useShortcuts } from '../../components/ui/use-shortcuts';
import { PLAY } from '../../copy/play';
import { castOf } from '../../model/match/match-options';
import type { Scene, Session } from '../../model/session/match-session';
import { settings } from '../../model/settings/settings';
import { HandoffButton, HandoffCover } from './Handoff';
import { TableButtons } from './TableButtons';
import { Watching } from './Watching';

const Coach = lazy(() =>
  import('../../components/table/coach/Coach').then((module) => module.Coach),
);

/** Time to take in a verdict that nobody has to answer. */
const VERDICT_MS = 3000;

/** Takes a step by itself, once nobody is reading the log or typing a name. */
function useMoveOn(step: (() => void) | undefined): void {
  useEffect(() => {
    if (!step) return;
    const timer = setInterval(() => {
      if (!document.hidden && !document.querySelector('dialog[open], .log')) step();
    }, VERDICT_MS);
    return () => clearInterval(timer);
  }, [step]);
}

function SeeResult({ session }: { session: Session }): JSX.Element {
  useShortcuts({ n: session.showResult });
  useMoveOn(session.showResult);
  return (
    <Button variant="primary" onClick={session.showResult}>
      {PLAY.seeResult}
    </Button>
  );
}

function NextRound({ session, scene }: { session: Session; scene: Scene }): JSX.Element {
  useShortcuts({ n: session.nextRound });
  useMoveOn(scene.isWatching ? session.nextRound : undefined);
  return (
    <>
      {scene.isWatching && <Button onClick={session.skipToResult}>{PLAY.skip}</Button>}
      <Button variant="primary" onClick={session.nextRound}>
        {PLAY.nextRound}
      </Button>
    </>
  );
}

/** Keeps the bots to when the table is shown, and covers the hand when the page is put away. */
function useAttendance(session: Session): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    document.addEventListener('visibilitychange', session.cover, { signal: listening.signal });
    session.setOnScreen(true);
    return () => {
      listening.abort();
      session.setOnScreen(false);
      session.cover();
    };
  }, [session]);
}

export function PlayScreen({ session }: { session: Session }): JSX.Element {
  useAttendance(session);
  const scene = session.scene.value;
  const { stage, options, table, near, hand, finished } = scene;
  const cast = castOf(options.seats);
  const handoff = stage === 'handoff' && {
    table: <HandoffCover table={table} seats={options.seats} />,
    panel: <HandoffButton key={near} table={table} cast={cast} onConfirm={session.uncover} />,
  };
  const watching = scene.isWatching && {
    panel: <Watching cast={cast} onSkip={session.skipToResult} />,
  };

  return (
    <MatchTable
      table={table}
      seats={options.seats}
      near={near}
      hand={hand}
      onMove={session.play}
      revealing={stage === 'reveal'}
      afterReveal={
        finished ? <SeeResult session={session} /> : <NextRound session={session} scene={scene} />
      }
      header={<TableButtons scene={scene} onRename={session.rename} />}
      instead={handoff || watching || undefined}
      coach={
        settings.value.coach
          ? (draft) =>
              hand.length > 0 && (
                <Coach view={{ seat: near, hand, table }} cast={cast} draft={draft} />
              )
          : undefined
      }
    />
  );
}
