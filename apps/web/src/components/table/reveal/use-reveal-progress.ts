import { explainRound, type RoundResult } from '@liars-dice/rules';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { playSound } from '../../../platform/sound/sound';
import { useShortcuts } from '../../ui/use-shortcuts';
import { type RevealProgress, revealSteps } from './reveal-steps';

const NO_REVEAL: RevealProgress = { cups: 0, counted: 0, done: true };
const SKIP_KEYS = ['Enter', ' ', 'Escape'];

function prefersStillness(): boolean {
  return globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? true;
}

/** Plays a round's reveal. A tap or a key skips to its end, and reduced motion starts there. */
export function useRevealProgress(result: RoundResult | undefined): RevealProgress {
  const steps = useMemo(() => (result ? revealSteps(explainRound(result)) : []), [result]);
  const last = steps.length - 1;
  const [reached, setReached] = useState({ steps, index: 0 });
  const index = prefersStillness() ? last : reached.steps === steps ? reached.index : 0;
  const step = steps[index];
  const isPlaying = index < last;

  useEffect(() => {
    if (!step || !isPlaying) return;
    if (step.counted > (steps[index - 1]?.counted ?? 0)) playSound('tick');
    const timer = setTimeout(() => {
      // A skip may have landed since this timer was set.
      setReached((now) =>
        now.steps === steps && now.index > index ? now : { steps, index: index + 1 },
      );
    }, step.holdMs);
    return () => clearTimeout(timer);
  }, [step]);

  const showAll = (): void => setReached({ steps, index: last });
  useShortcuts({ n: isPlaying ? showAll : undefined });

  useLayoutEffect(() => {
    if (!isPlaying) return;
    function skip(event: Event): void {
      if (event instanceof KeyboardEvent && (event.repeat || !SKIP_KEYS.includes(event.key)))
        return;
      const isForAControl =
        event.target instanceof Element && event.target.closest('button, a, dialog, .log');
      if (isForAControl) return;
      // The same key must not go on to press the button that now appears.
      event.preventDefault();
      event.stopPropagation();
      showAll();
    }
    const listening = new AbortController();
    for (const type of ['click', 'keydown']) {
      document.addEventListener(type, skip, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [steps, isPlaying]);

  return step ?? NO_REVEAL;
}
