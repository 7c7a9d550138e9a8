// The first scorer's inputs, each about -1 to 1. Stored personas hold weights for them, so their
// order and meaning are frozen.
import { type Face, faceRank, wildsLocked } from '@liars-dice/rules';
import type { Candidate, Position } from '../../position/position';
import { surplusOf } from '../../ranges/bluff';
import { STRAIGHT } from '../../ranges/hand-space';
import { type Habits, STRANGER } from './habits';

export const TABLE_INPUTS = 47;
export const LADDER_INPUTS = 14;
export const RUNG_INPUTS = 8;
const STANDING_INPUTS = 12;

/** A position with one hand, as the first scorer is told of it. */
export interface Situation {
  readonly position: Position;
  readonly hand: number;
  /** By candidate, its bid's chance as instinct sees it. */
  readonly believed: readonly number[];
  readonly habits: readonly Habits[];
  readonly grudge: number;
}

const flag = (on: boolean): number => (on ? 1 : 0);

/** From -1 for the lowest face to 1 for the highest. */
const rankOf = ({ table }: Position, face: Face): number => faceRank(table, face) / 2.5 - 1;

function naturals({ position, hand }: Situation, face: Face): number {
  return position.space.hands[hand]?.filter((die) => die === face).length ?? 0;
}

function surplusFor({ position, hand }: Situation, { suit, wild }: Candidate): number {
  return surplusOf(suit.gives[hand] ?? 0, position.dice, wild);
}

export function bestSurplusOf(situation: Situation): number {
  return Math.max(-1, ...situation.position.cheapest.map((raise) => surplusFor(situation, raise)));
}

export function rungInputs(
  { hand, believed }: Situation,
  raise: Candidate,
  index: number,
): number[] {
  const { quantity, rung, suit } = raise;
  const needed = quantity - (suit.gives[hand] ?? 0);
  return [
    2 * suit.rivalOdds.chance(needed) - 1,
    2 * suit.rivalOdds.chance(needed + 1) - 1,
    2 * suit.rivalOdds.chance(needed - 1) - 1,
    2 * (believed[index] ?? 0) - 1,
    2 * suit.publicOdds.chance(quantity) - 1,
    2 * suit.publicOdds.chance(quantity - 1) - 1,
    flag(rung === 0),
    Math.min(rung, 4) / 4,
  ];
}

/** What the raises of one suit have in common. */
export function ladderInputs(
  situation: Situation,
  raise: Candidate,
  bestSurplus: number,
): number[] {
  const { position, hand } = situation;
  const { table, seat, standing } = position;
  const { face, wild } = raise;
  let own = 0;
  let bidder = 0;
  let next = 0;
  let others = 0;
  let ownLast = false;
  for (const bid of table.bids) {
    if (bid.seat === seat) ownLast = bid.face === face;
    if (bid.face !== face) continue;
    if (bid.seat === seat) own++;
    else if (bid.seat === standing?.seat) bidder++;
    else if (bid.seat === position.next) next++;
    else others++;
  }
  const surplus = surplusFor(situation, raise);
  return [
    surplus / 1.5,
    flag(surplus === bestSurplus),
    flag(raise.suit.gives[hand] === 0),
    naturals(situation, face) / 2,
    rankOf(position, face),
    flag(!wild),
    flag(face === 1),
    flag(face === standing?.face),
    flag(face === table.bids[0]?.face),
    flag(ownLast),
    Math.min(own, 2),
    Math.min(bidder, 2),
    Math.min(next, 2),
    Math.min(others, 3) / 1.5,
  ];
}

export function tableInputs(situation: Situation, bestSurplus: number): number[] {
  const { position, hand, believed, habits, grudge } = situation;
  const { table, players, dice, standing } = position;
  const { rules, bids, diceCounts } = table;
  const rivalDice = diceCounts.reduce((sum, count) => sum + count, -dice);
  let bestChance = 0;
  let bestBelieved = 0;
  position.candidates.forEach(({ type, quantity, suit, rung }, index) => {
    if (type !== 'bid' || rung > 0) return;
    bestChance = Math.max(bestChance, suit.rivalOdds.chance(quantity - (suit.gives[hand] ?? 0)));
    bestBelieved = Math.max(bestBelieved, believed[index] ?? 0);
  });
  return [
    1,
    flag(bids.length === 0),
    flag(bids.length === 1),
    Math.min(bids.length, 8) / 4,
    2 * bestChance - 1,
    2 * bestBelieved - 1,
    bestSurplus / 1.5,
    naturals(situation, 1) / 2,
    flag(position.space.slots({ face: 1, wild: false })[hand] === STRAIGHT),
    flag(players > 2),
    Math.max(0, players - 3) / 3,
    (5 - dice) / 3,
    (5 - (diceCounts[position.next] ?? 0)) / 3,
    flag(dice === 1),
    Math.max(0, 5 / rivalDice - 1) / 3,
    flag(!rules.specialHands),
    flag(rules.wilds === 'per-bid'),
    flag(rules.wilds === 'always'),
    flag(rules.onesRank === 'lowest'),
    flag(wildsLocked(table)),
    ...standingInputs(situation),
    // The bidder's habits, the next player's, and its own as its rivals see them.
    ...[standing?.seat ?? -1, position.next, position.seat].flatMap((seat) =>
      habitInputs(habits[seat] ?? STRANGER, grudge),
    ),
  ];
}

function standingInputs(situation: Situation): number[] {
  const { position, hand, believed } = situation;
  const { table, seat, standing, candidates } = position;
  const index = candidates.findIndex(({ type }) => type === 'challenge');
  const challenge = candidates[index];
  if (!standing || !challenge) return new Array<number>(STANDING_INPUTS).fill(0);
  const { quantity, face, wild, suit } = challenge;
  const needed = quantity - (suit.gives[hand] ?? 0);
  const before = table.bids.at(-2);
  const onFace = table.bids.filter((bid) => bid.face === face);
  const own = onFace.filter((bid) => bid.seat === seat).length;
  return [
    2 * suit.rivalOdds.chance(needed) - 1,
    2 * suit.rivalOdds.chance(needed - 1) - 1,
    2 * (believed[index] ?? 0) - 1,
    flag(suit.rivalOdds.chance(needed) === 0),
    2 * suit.publicOdds.chance(quantity) - 1,
    before ? 2 * position.suitOf(before).publicOdds.chance(before.quantity) - 1 : 0,
    surplusFor(situation, challenge) / 1.5,
    flag(!wild),
    rankOf(position, face),
    Math.min(own, 2),
    Math.min(onFace.length - own - 1, 3) / 1.5,
    (5 - (table.diceCounts[standing.seat] ?? 0)) / 3,
  ];
}

function habitInputs(habits: Habits, grudge: number): number[] {
  return [
    grudge * 4 * habits.bluffing,
    grudge * 5 * habits.overreach,
    grudge * 4 * habits.eagerness,
    grudge * 4 * habits.timidity,
    Math.min(grudge, 1) * habits.familiarity,
  ];
}
