import type { Table } from '@liars-dice/rules';
import { type BidKind, type HandSpace, handSpace, SLOTS, STRAIGHT } from './hand-space';
import { sum, zeros } from './numbers';

/**
 * The hands that one seat might hold, each with a weight. A seat bids from its own dice and the
 * public table alone, so the seats' ranges stay independent however the bidding goes.
 */
export interface Range {
  readonly space: HandSpace;
  readonly weights: readonly number[];
}

/** By seat, the ranges as a round is dealt. A seat that is out holds the empty hand for certain. */
export function dealtRanges({ rules, diceCounts }: Table): Range[] {
  return diceCounts.map((dice) => {
    const space = handSpace(rules, dice);
    return { space, weights: space.chances };
  });
}

/** Bayes' rule without the division: the weights now sum to the chance of the move as well. */
export function narrowed({ space, weights }: Range, moveChances: readonly number[]): Range {
  const narrower = zeros(weights.length);
  for (let hand = 0; hand < weights.length; hand++) {
    narrower[hand] = (weights[hand] ?? 0) * (moveChances[hand] ?? 0);
  }
  return { space, weights: narrower };
}

export function normalised({ space, weights }: Range): Range {
  const total = sum(weights);
  const shares = zeros(weights.length);
  for (let hand = 0; hand < weights.length; hand++) shares[hand] = (weights[hand] ?? 0) / total;
  return { space, weights: shares };
}

/** A range's weight in each slot for a kind of bid. */
export function slotWeights({ space, weights }: Range, kind: BidKind): number[] {
  const slots = space.slots(kind);
  const bySlot = zeros(SLOTS);
  for (let hand = 0; hand < slots.length; hand++) {
    const slot = slots[hand] ?? 0;
    bySlot[slot] = (bySlot[slot] ?? 0) + (weights[hand] ?? 0);
  }
  return bySlot;
}

/** The weight of each count before any hand is added. */
export function noHands(): number[] {
  const byCount = zeros(1);
  byCount[0] = 1;
  return byCount;
}

/** The weight of each count once one more hand, with these slot weights, is added to it. */
export function withHand(byCount: readonly number[], bySlot: readonly number[]): number[] {
  const longer = zeros(byCount.length + STRAIGHT - 1);
  for (let count = 0; count < byCount.length; count++) {
    const weight = byCount[count] ?? 0;
    if (weight === 0) continue;
    longer[count] = (longer[count] ?? 0) + weight * (bySlot[STRAIGHT] ?? 0);
    for (let given = 0; given < STRAIGHT; given++) {
      longer[count + given] = (longer[count + given] ?? 0) + weight * (bySlot[given] ?? 0);
    }
  }
  return longer;
}
