import type { ExplainedDie, ExplainedHand } from '@liars-dice/rules';
import type { JSX } from 'preact';
import type { Cast } from '../../../copy/grammar';
import { handLabel } from '../../../copy/table';
import type { DieMark } from '../../ui/Die';
import { Hand } from '../../ui/Hand';

const MARKS: Record<ExplainedDie['role'], DieMark> = {
  match: 'counts',
  wild: 'wild',
  none: 'idle',
};

/** A revealed hand, with the dice that count standing out. */
export function OpenHand({ cast, hand }: { cast: Cast; hand: ExplainedHand }): JSX.Element {
  return (
    <Hand
      faces={hand.dice.map(({ face }) => face)}
      marks={hand.dice.map(({ role }) => MARKS[role])}
      label={handLabel(cast, hand.seat)}
    />
  );
}
