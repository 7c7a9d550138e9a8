import {
  explainRound,
  type Face,
  facesByRank,
  minimumQuantity,
  type RoundExplanation,
  type RuleSet,
  type Table,
  wildChoices,
} from '@liars-dice/rules';
import { type ScriptedMove, scriptedRound } from './scripted-round';

/** The least legal quantity on one face, if it has one. */
export interface LeastBid {
  readonly face: Face;
  readonly quantity: number | undefined;
}

export const SAMPLE_HAND: readonly Face[] = [4, 4, 2, 6, 3];

/** A table of `players` once these bids have been made. */
export function tableAfter(rules: RuleSet, players: number, ...bids: ScriptedMove[]): Table {
  const hands = new Array<readonly Face[]>(players).fill(SAMPLE_HAND.slice(0, rules.dice));
  return scriptedRound(rules, { hands }, bids).table;
}

/** The least bid on each face or, given `wild`, on each face that may be bid that way. */
export function leastBids(table: Table, wild?: boolean): LeastBid[] {
  return facesByRank(table)
    .filter((face) => wild === undefined || wildChoices(table, face).includes(wild))
    .map((face) => ({ face, quantity: minimumQuantity(table, face, wild) }));
}

/** The cheapest way to a standing bid on 1s, which not every round may open with. */
export function bidsUpToOnes(rules: RuleSet): ScriptedMove[] {
  const bids: ScriptedMove[] = [];
  for (const face of rules.openOnOnes === false ? ([2, 1] as const) : ([1] as const)) {
    bids.push({ quantity: minimumQuantity(tableAfter(rules, 2, ...bids), face) ?? 1, face });
  }
  return bids;
}

/** Plays a round to its call, with hands cut to the rules' size, and lets the engine do the count. */
export function showdown(
  rules: RuleSet,
  fullHands: readonly (readonly Face[])[],
  ...moves: ScriptedMove[]
): RoundExplanation {
  const hands = fullHands.map((hand) => hand.slice(0, rules.dice));
  const [result] = scriptedRound(rules, { hands }, moves).table.history;
  if (!result) throw new Error('The moves must end with a call.');
  return explainRound(result);
}

/** The rules that examples are drawn with. One die each under an opening floor leaves too few bids. */
export function exampleRules(rules: RuleSet): RuleSet {
  return rules.dice === 1 && rules.openingFloor ? { ...rules, dice: 2 } : rules;
}

/** A bid that the sample hands just meet, whatever their size, and one more than that. */
export function sampleBids({
  dice,
}: RuleSet): Record<'fours' | 'moreFours', { quantity: number; face: 4 }> {
  const quantity = dice === 1 ? 1 : 3;
  return { fours: { quantity, face: 4 }, moreFours: { quantity: quantity + 1, face: 4 } };
}
