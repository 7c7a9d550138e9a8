import type { Position } from '../position/position';
import { lookUp } from './look-up';
import { runNetwork } from './network';

/** From a hand to its logit for each of a position's candidates. */
export type Logits = (hand: number) => number[];

/** A caller who has only `policy` asks about one position for hand after hand. */
let last: { weights: Float64Array; key: string; logits: Logits } | undefined;

/** Scores a position once, and then every hand by look-up. */
export function scoreHands(weights: Float64Array, position: Position): Logits {
  const { rules, turn, lives, diceCounts, bids, palifico } = position.table;
  const key = JSON.stringify([rules, turn, lives, diceCounts, bids, palifico]);
  if (last?.weights !== weights || last.key !== key) {
    last = { weights, key, logits: lookUp(position, runNetwork(weights, position)) };
  }
  return last.logits;
}
