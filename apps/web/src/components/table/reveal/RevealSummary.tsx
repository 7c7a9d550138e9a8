import {
  explainRound,
  type RoundExplanation,
  type RoundResult,
  type RuleSet,
} from '@liars-dice/rules';
import type { JSX } from 'preact';
import { type Cast, subject } from '../../../copy/grammar';
import { gaveText, REVEAL, SPECIAL_HANDS } from '../../../copy/reveal';
import { OpenHand } from './OpenHand';
import { SpecialHandsNote, Verdict } from './Verdict';
import './RevealSummary.css';

/** Every hand of a finished round, with what it gave, and the total. */
export function OpenHands({ round, cast }: { round: RoundExplanation; cast: Cast }): JSX.Element {
  return (
    <div class="open-hands">
      <ul>
        {round.hands.map((hand) => (
          <li key={hand.seat}>
            <span class="open-hands__name">
              {subject(cast, hand.seat)}
              {hand.special && <small>{SPECIAL_HANDS[hand.special]}</small>}
            </span>
            <OpenHand cast={cast} hand={hand} />
            <b>{gaveText(hand.count)}</b>
          </li>
        ))}
        <li class="open-hands__total">
          <span class="open-hands__name">{REVEAL.total}</span>
          <b>{round.count}</b>
        </li>
      </ul>
      <SpecialHandsNote round={round} cast={cast} />
    </div>
  );
}

interface Props {
  rules: RuleSet;
  result: RoundResult;
  cast: Cast;
}

/** A reveal at rest: all cups open, and the verdict. */
export function RevealSummary({ rules, result, cast }: Props): JSX.Element {
  const round = explainRound(result);
  return (
    <div class="reveal-summary">
      {round.verdict !== 'resigned' && <OpenHands round={round} cast={cast} />}
      <Verdict rules={rules} round={round} cast={cast} />
    </div>
  );
}
