import {
  type CallType,
  judgeCall,
  LiarsDiceError,
  lifeChangesOf,
  playersIn,
  standingBid,
  type Table,
  type Verdict,
} from '@liars-dice/rules';
import { givenIn, SLOTS, STRAIGHT } from './hand-space';
import { zeros } from './numbers';
import { noHands, type Range, slotWeights, withHand } from './range';

/** What the end of a round is worth to someone, from the lives that each seat wins or loses. */
export type Payoff = (lifeChanges: readonly number[]) => number;

/**
 * The lives that a seat gains on the table's average. It sums to 0 over the seats, and losing a
 * challenge is always worth 1 less than not losing it.
 */
export function leadOf(table: Table, seat: number): Payoff {
  const players = playersIn(table);
  return (lifeChanges) =>
    (lifeChanges[seat] ?? 0) - lifeChanges.reduce((total, change) => total + change) / players;
}

/**
 * What it is worth to `seat`, by its hand's slot, if the seat to act makes this call. Weights that
 * do not sum to 1 scale the answer, so a caller's range narrowed to the call counts at its chance.
 */
export function callWorth(
  table: Table,
  type: CallType,
  seat: number,
  ranges: readonly Range[],
  payoff: Payoff = leadOf(table, seat),
): number[] {
  const bid = standingBid(table);
  if (!bid) throw new LiarsDiceError('nothing-to-challenge', 'There is no bid to call.');
  const isParty = (at: number): boolean => at === bid.seat || at === table.turn;
  // By what the others give: all their deals, and those in which each party among them has a straight.
  let all = noHands();
  let straights = noHands();
  for (const [at, range] of ranges.entries()) {
    if (at === seat || table.diceCounts[at] === 0) continue;
    const bySlot = slotWeights(range, bid);
    all = withHand(all, bySlot);
    if (isParty(at)) for (let slot = 0; slot < STRAIGHT; slot++) bySlot[slot] = 0;
    straights = withHand(straights, bySlot);
  }

  const paid = new Map<Verdict, number>();
  const pay = (count: number, bothStraights: boolean): number => {
    const verdict = judgeCall(type, bid, count, bothStraights);
    if (!paid.has(verdict)) paid.set(verdict, payoff(lifeChangesOf(table, verdict)));
    return paid.get(verdict) ?? 0;
  };
  const byTotal = zeros(all.length + STRAIGHT - 1);
  // Counts on one side of the bid all get the same verdict.
  const [under, met, over] = [-1, 0, 1].map((by) => pay(Math.max(0, bid.quantity + by), false));
  for (let total = 0; total < byTotal.length; total++) {
    byTotal[total] = (total < bid.quantity ? under : total > bid.quantity ? over : met) ?? 0;
  }

  const worth = zeros(SLOTS);
  for (let slot = 0; slot < SLOTS; slot++) {
    const mayBeBoth = slot === STRAIGHT || !isParty(seat);
    let value = 0;
    for (let count = 0; count < all.length; count++) {
      const total = count + givenIn(slot);
      const both = mayBeBoth ? (straights[count] ?? 0) : 0;
      value += ((all[count] ?? 0) - both) * (byTotal[total] ?? 0);
      if (both > 0) value += both * pay(total, true);
    }
    worth[slot] = value;
  }
  return worth;
}

/** How much more a right exact call is worth than a wrong one, where for a challenge that is 1. */
export function exactReward(table: Table): number {
  const lead = leadOf(table, table.turn);
  return lead(lifeChangesOf(table, 'exact')) - lead(lifeChangesOf(table, 'not-exact'));
}
