import type { RoundExplanation, RuleSet } from '@liars-dice/rules';
import type { JSX } from 'preact';
import type { Cast } from '../../../copy/grammar';
import { outSentence, verdictSentence } from '../../../copy/reveal';

interface Props {
  rules: RuleSet;
  round: RoundExplanation;
  cast: Cast;
}

export function Verdict({ rules, round, cast }: Props): JSX.Element {
  return (
    <p class="verdict">
      {verdictSentence(cast, rules, round)}{' '}
      {round.eliminated !== null && <b>{outSentence(cast, round.eliminated)}</b>}
    </p>
  );
}
