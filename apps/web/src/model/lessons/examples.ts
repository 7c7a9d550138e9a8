import {
  explainRound,
  type Face,
  facesByRank,
  minimumQuantity,
  type RoundExplanation,
  type RuleSet,
  type Table,
} from '@liars-dice/rules';
import { dealScripted, playScripted, type ScriptedMove } from './scripted-round';

/** The least legal quantity on one face, if it has one. */
export interface LeastBid {
  readonly face: Face;
  readonly quantity: number | undefined;
}

export const SAMPLE_HAND: readonly Face[] = [4, 4, 2, 6, 3];

/** A table of `players` once these bids have been made. */
export function tableAfter(rules: RuleSet, players: number, ...bids: ScriptedMove[]): Table {
  const host = dealScripted(rules, new Array<readonly Face[]>(players).fill(SAMPLE_HAND));
  for (const bid of bids) playScripted(host, bid);
  return host.table();
}

export function leastBids(table: Table, wild?: boolean): LeastBid[] {
  return facesByRank(table).map((face) => ({
    face,
    quantity: minimumQuantity(table, face, wild),
  }));
}

/** Plays these bids over two hands, has the last one called, and lets the engine do the count. */
export function showdown(
  rules: RuleSet,
  hands: readonly (readonly Face[])[],
  ...bids: ScriptedMove[]
): RoundExplanation {
  const host = dealScripted(rules, hands);
  for (const move of [...bids, 'challenge' as const]) playScripted(host, move);
  const [result] = host.table().history;
  if (!result) throw new Error('A call always ends the round.');
  return explainRound(result);
}
