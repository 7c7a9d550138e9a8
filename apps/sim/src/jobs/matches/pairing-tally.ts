import { addHabits, addSums, emptySums } from '@liars-dice/ai/lab';
import * as v from 'valibot';
import { Count, listOf, RatioSums } from '../../run/schemas';

export const Forfeits = v.object({
  crashed: Count,
  timedOut: Count,
  illegal: Count,
  /** Of those, the matches given up unplayed because the bot had stopped working altogether. */
  unplayed: Count,
  first: v.nullable(v.object({ match: Count, detail: v.string() })),
});
export type Forfeits = v.InferOutput<typeof Forfeits>;

const Habits = v.object({
  bluffRate: RatioSums,
  callRate: RatioSums,
  callAccuracy: RatioSums,
  jumpRate: RatioSums,
  onesRate: RatioSums,
  noWildsRate: RatioSums,
  openingQuantity: RatioSums,
  openingFaces: listOf(RatioSums),
});

const SideTally = v.object({ habits: Habits, forfeits: Forfeits });
export type SideTally = v.InferOutput<typeof SideTally>;

export const PairingTally = v.object({
  deals: Count,
  moves: Count,
  /** The lone bot's wins over matches played. */
  wins: RatioSums,
  /** The lone bot, then its rivals together. */
  sides: v.strictTuple([SideTally, SideTally]),
});
export type PairingTally = v.InferOutput<typeof PairingTally>;

export const noForfeits = (): Forfeits => ({
  crashed: 0,
  timedOut: 0,
  illegal: 0,
  unplayed: 0,
  first: null,
});

export const totalForfeits = ({ crashed, timedOut, illegal }: Forfeits): number =>
  crashed + timedOut + illegal;

export function addForfeits(a: Forfeits, b: Forfeits): Forfeits {
  return {
    crashed: a.crashed + b.crashed,
    timedOut: a.timedOut + b.timedOut,
    illegal: a.illegal + b.illegal,
    unplayed: a.unplayed + b.unplayed,
    first: a.first && (!b.first || a.first.match <= b.first.match) ? a.first : b.first,
  };
}

export function emptyTally(): PairingTally {
  const side = (): SideTally => ({ habits: addHabits(), forfeits: noForfeits() });
  return { deals: 0, moves: 0, wins: emptySums(), sides: [side(), side()] };
}

export function addTallies(a: PairingTally, b: PairingTally): PairingTally {
  const side = (index: 0 | 1): SideTally => ({
    habits: addHabits(a.sides[index].habits, b.sides[index].habits),
    forfeits: addForfeits(a.sides[index].forfeits, b.sides[index].forfeits),
  });
  return {
    deals: a.deals + b.deals,
    moves: a.moves + b.moves,
    wins: addSums(a.wins, b.wins),
    sides: [side(0), side(1)],
  };
}
