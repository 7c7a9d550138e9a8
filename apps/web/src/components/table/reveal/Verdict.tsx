import type { RoundExplanation, RuleSet } from '@liars-dice/rules';
import type { JSX } from 'preact';
import type { Cast } from '../../../copy/grammar';
import { outSentence, specialHandsNote, verdictSentence } from '../../../copy/reveal';
import { eliminationsOf } from '../../../model/bidding/round-outcome';
import './Verdict.css';

interface Props {
  rules: RuleSet;
  round: RoundExplanation;
  cast: Cast;
}

export function Verdict({ rules, round, cast }: Props): JSX.Element {
  const out = eliminationsOf(round);
  return (
    <p class="verdict">
      {verdictSentence(cast, rules, round)} {out.length > 0 && <b>{outSentence(cast, ...out)}</b>}
    </p>
  );
}

/** Says why a special hand gave what it did. */
export function SpecialHandsNote({ round, cast }: Omit<Props, 'rules'>): JSX.Element | null {
  const note = specialHandsNote(cast, round);
  return note ? <p class="verdict-note">{note}</p> : null;
}
