import type { SeatView } from '@liars-dice/projection';
import { type Bid, handContribution } from '@liars-dice/rules';

/** How many more matching dice a hand gives than an average hand of its size. */
export function surplusOf(held: number, dice: number, wild: boolean): number {
  return held - dice / (wild ? 3 : 6);
}

export function isShort(held: number, dice: number, quantity: number, wild: boolean): boolean {
  return held < quantity && surplusOf(held, dice, wild) < 0;
}

/** Whether a bid is a bluff: the bidder holds less of it than an average hand would, and needs help. */
export function isBluff({ table, hand }: Pick<SeatView, 'table' | 'hand'>, bid: Bid): boolean {
  return isShort(
    handContribution(table.rules, hand, bid).count,
    hand.length,
    bid.quantity,
    bid.wild,
  );
}
