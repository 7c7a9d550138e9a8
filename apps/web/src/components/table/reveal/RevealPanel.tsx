import { explainRound, type RoundResult, type RuleSet } from '@liars-dice/rules';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Cast, subject } from '../../../copy/grammar';
import { callSentence, REVEAL, SPECIAL_HANDS, termLabel } from '../../../copy/reveal';
import { takeFocus } from '../../ui/take-focus';
import { liftingOrder, type RevealProgress } from './reveal-steps';
import { Verdict } from './Verdict';
import './RevealPanel.css';

interface Props {
  rules: RuleSet;
  result: RoundResult;
  cast: Cast;
  progress: RevealProgress;
  /** The ways on, drawn once the verdict is out. The last of them takes focus. */
  children: ComponentChildren;
}

/** The sum, building up as the cups lift, and then who lost and why. */
export function RevealPanel({ rules, result, cast, progress, children }: Props): JSX.Element {
  const round = explainRound(result);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    takeFocus(
      panel.current?.querySelector<HTMLElement>('.reveal__actions > .button:last-child') ??
        panel.current,
    );
  }, [progress.done]);

  return (
    <section ref={panel} class="reveal" aria-label={REVEAL.label} tabIndex={-1}>
      <p class="reveal__call">{callSentence(cast, round.challenger, round.bid.seat)}</p>
      <ol class="reveal__sum">
        {liftingOrder(round).map((hand, index) => {
          const isOpen = index < progress.cups;
          return (
            <li key={hand.seat} aria-label={isOpen ? termLabel(cast, hand) : undefined}>
              <b>{isOpen ? hand.count : '?'}</b>
              {isOpen && hand.special ? (
                <small class="reveal__special">{SPECIAL_HANDS[hand.special]}</small>
              ) : (
                <small>{subject(cast, hand.seat)}</small>
              )}
            </li>
          );
        })}
        <li class="reveal__total">
          <b>{progress.counted}</b>
          <small>{REVEAL.total}</small>
        </li>
      </ol>
      {progress.done ? (
        <>
          <Verdict rules={rules} round={round} cast={cast} />
          <div class="reveal__actions">{children}</div>
        </>
      ) : (
        <p class="reveal__hint">{REVEAL.hurry}</p>
      )}
    </section>
  );
}
