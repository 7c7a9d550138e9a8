import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../components/ui/Button';
import { takeFocus } from '../../components/ui/take-focus';
import type { Cast } from '../../copy/grammar';
import { PLAY } from '../../copy/play';
import './StandIn.css';

/** Stands in for the dock once every person is out. */
export function Watching({ cast, onSkip }: { cast: Cast; onSkip: () => void }): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => takeFocus(panel.current), []);
  return (
    <div ref={panel} class="stand-in" tabIndex={-1}>
      <h2>{cast.you === null ? PLAY.onlyBots : PLAY.youAreOut}</h2>
      <p>{PLAY.watchOrSkip}</p>
      <Button variant="primary" onClick={onSkip}>
        {PLAY.skip}
      </Button>
    </div>
  );
}
