import { type Face, wildsLocked } from '@liars-dice/rules';
import { type Ladder, MOST_CANDIDATES, MOST_LADDERS, type Situation } from '../../bot/situation';
import { surplusOf } from '../../ranges/bluff';
import type { Habits } from './habits';

// The order and meaning of the inputs belong to the scorer's format: changing them needs a new version.
export const TABLE_INPUTS = 47;
export const LADDER_INPUTS = 14;
export const RUNG_INPUTS = 8;

const STANDING_AT = 20;
const BIDDER_HABITS_AT = 32;
const NEXT_HABITS_AT = 37;
const OWN_HABITS_AT = 42;

const flag = (on: boolean): number => (on ? 1 : 0);

/**
 * The scorer's inputs, each about -1 to 1, in three parts so that shared work is done once:
 * for the whole table, for each ladder and for each raise.
 */
export class Features {
  readonly table: Float64Array = new Float64Array(TABLE_INPUTS);
  readonly ladders: Float64Array = new Float64Array(MOST_LADDERS * LADDER_INPUTS);
  readonly rungs: Float64Array = new Float64Array(MOST_CANDIDATES * RUNG_INPUTS);
  private bestSurplus = 0;
  private bestChance = 0;

  read(situation: Situation, grudge: number): void {
    const { hand } = situation.view;
    this.bestSurplus = -1;
    this.bestChance = 0;
    for (let index = 0; index < situation.ladderCount; index++) {
      const ladder = situation.ladders[index];
      if (!ladder) continue;
      this.bestSurplus = Math.max(
        this.bestSurplus,
        surplusOf(ladder.held, hand.length, ladder.wild),
      );
      this.readRungs(situation, ladder);
    }
    for (let index = 0; index < situation.ladderCount; index++) {
      const ladder = situation.ladders[index];
      if (ladder) this.readLadder(situation, ladder, index * LADDER_INPUTS);
    }
    this.table.fill(0);
    this.readTable(situation);
    this.readStandingBid(situation);
    this.readHabits(situation.bidderHabits, grudge, BIDDER_HABITS_AT);
    this.readHabits(situation.nextHabits, grudge, NEXT_HABITS_AT);
    // Knowing its own image lets it punish a rival who leans on it, which in self-play is what
    // teaches it not to lean too far.
    this.readHabits(situation.ownHabits, grudge, OWN_HABITS_AT);
  }

  private readRungs(situation: Situation, { first, rungs, least, held, wild }: Ladder): void {
    const inputs = this.rungs;
    const rivals = situation.rivalOdds(wild);
    const everyone = situation.publicOdds(wild);
    this.bestChance = Math.max(this.bestChance, rivals.chance(least - held));
    for (let rung = 0; rung < rungs; rung++) {
      const quantity = least + rung;
      let at = (first + rung) * RUNG_INPUTS;
      inputs[at++] = 2 * rivals.chance(quantity - held) - 1;
      inputs[at++] = 2 * rivals.chance(quantity - held + 1) - 1;
      inputs[at++] = 2 * rivals.chance(quantity - held - 1) - 1;
      inputs[at++] = 2 * (situation.believed[first + rung] ?? 0) - 1;
      inputs[at++] = 2 * everyone.chance(quantity) - 1;
      inputs[at++] = 2 * everyone.chance(quantity - 1) - 1;
      inputs[at++] = flag(rung === 0);
      inputs[at] = Math.min(rung, 4) / 4;
    }
  }

  private readLadder(situation: Situation, { face, wild, held }: Ladder, start: number): void {
    const { table, seat, hand } = situation.view;
    let own = 0;
    let bidder = 0;
    let next = 0;
    let others = 0;
    let ownLast = false;
    for (const bid of table.bids) {
      if (bid.seat === seat) ownLast = bid.face === face;
      if (bid.face !== face) continue;
      if (bid.seat === seat) own++;
      else if (bid.seat === situation.standing?.seat) bidder++;
      else if (bid.seat === situation.next) next++;
      else others++;
    }
    const surplus = surplusOf(held, hand.length, wild);
    const inputs = this.ladders;
    let at = start;
    inputs[at++] = surplus / 1.5;
    inputs[at++] = flag(surplus === this.bestSurplus);
    inputs[at++] = flag(held === 0);
    inputs[at++] = (situation.naturals[face] ?? 0) / 2;
    inputs[at++] = rankOf(situation, face);
    inputs[at++] = flag(!wild);
    inputs[at++] = flag(face === 1);
    inputs[at++] = flag(face === situation.standing?.face);
    inputs[at++] = flag(table.bids.length > 0 && face === table.bids[0]?.face);
    inputs[at++] = flag(ownLast);
    inputs[at++] = Math.min(own, 2);
    inputs[at++] = Math.min(bidder, 2);
    inputs[at++] = Math.min(next, 2);
    inputs[at] = Math.min(others, 3) / 1.5;
  }

  private readTable(situation: Situation): void {
    const { table, hand } = situation.view;
    const { rules, bids, diceCounts } = table;
    let rivalDice = -hand.length;
    for (const dice of diceCounts) rivalDice += dice;
    const inputs = this.table;
    let at = 0;
    inputs[at++] = 1;
    inputs[at++] = flag(bids.length === 0);
    inputs[at++] = flag(bids.length === 1);
    inputs[at++] = Math.min(bids.length, 8) / 4;
    inputs[at++] = 2 * this.bestChance - 1;
    inputs[at++] = 2 * situation.bestBelieved - 1;
    inputs[at++] = this.bestSurplus / 1.5;
    inputs[at++] = (situation.naturals[1] ?? 0) / 2;
    inputs[at++] = flag(situation.special === 'straight');
    inputs[at++] = flag(situation.players > 2);
    inputs[at++] = Math.max(0, situation.players - 3) / 3;
    inputs[at++] = (5 - hand.length) / 3;
    inputs[at++] = (5 - (diceCounts[situation.next] ?? 0)) / 3;
    inputs[at++] = flag(hand.length === 1);
    inputs[at++] = Math.max(0, 5 / rivalDice - 1) / 3;
    inputs[at++] = flag(!rules.specialHands);
    inputs[at++] = flag(rules.wilds === 'per-bid');
    inputs[at++] = flag(rules.wilds === 'always');
    inputs[at++] = flag(rules.onesRank === 'lowest');
    inputs[at] = flag(wildsLocked(table));
  }

  private readStandingBid(situation: Situation): void {
    const { standing, standingHeld } = situation;
    if (!standing) return;
    const { table, seat, hand } = situation.view;
    const { quantity, face, wild } = standing;
    const rivals = situation.rivalOdds(wild);
    const needed = quantity - standingHeld;
    const before = table.bids.length > 1 ? table.bids[table.bids.length - 2] : undefined;
    let own = 0;
    let theirs = 0;
    for (const bid of table.bids) {
      if (bid.face === face && bid.seat === seat) own++;
      else if (bid.face === face) theirs++;
    }
    const inputs = this.table;
    let at = STANDING_AT;
    inputs[at++] = 2 * rivals.chance(needed) - 1;
    inputs[at++] = 2 * rivals.chance(needed - 1) - 1;
    inputs[at++] = 2 * rivals.believed(needed, situation.standingSuggested) - 1;
    inputs[at++] = flag(rivals.chance(needed) === 0);
    inputs[at++] = 2 * situation.publicOdds(wild).chance(quantity) - 1;
    inputs[at++] = before ? 2 * situation.publicOdds(before.wild).chance(before.quantity) - 1 : 0;
    inputs[at++] = surplusOf(standingHeld, hand.length, wild) / 1.5;
    inputs[at++] = flag(!wild);
    inputs[at++] = rankOf(situation, face);
    inputs[at++] = Math.min(own, 2);
    inputs[at++] = Math.min(theirs - 1, 3) / 1.5;
    inputs[at] = (5 - (table.diceCounts[standing.seat] ?? 0)) / 3;
  }

  private readHabits(habits: Habits, grudge: number, start: number): void {
    const inputs = this.table;
    let at = start;
    inputs[at++] = grudge * 4 * habits.bluffing;
    inputs[at++] = grudge * 5 * habits.overreach;
    inputs[at++] = grudge * 4 * habits.eagerness;
    inputs[at++] = grudge * 4 * habits.timidity;
    inputs[at] = Math.min(grudge, 1) * habits.familiarity;
  }
}

/** From -1 for the lowest face to 1 for the highest. */
function rankOf({ view }: Situation, face: Face): number {
  const fromLowest = view.table.rules.onesRank === 'highest' ? (face + 4) % 6 : face - 1;
  return fromLowest / 2.5 - 1;
}
