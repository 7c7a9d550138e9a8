import { isBluff } from '@liars-dice/ai';
import type { SeatView } from '@liars-dice/projection';
import { defaultWild, FACES, type Move, minimumQuantity } from '@liars-dice/rules';
import * as v from 'valibot';
import { addDeal, addSums, emptySums, RatioSums } from '../statistics/tally';

export const Habits = v.object({
  bluffRate: RatioSums,
  callRate: RatioSums,
  callAccuracy: RatioSums,
  jumpRate: RatioSums,
  onesRate: RatioSums,
  noWildsRate: RatioSums,
  openingQuantity: RatioSums,
  /** For faces 1 to 6. */
  openingFaces: v.pipe(v.array(RatioSums), v.length(FACES.length)),
});
/** How one side played, summed over deals. */
export type Habits = v.InferOutput<typeof Habits>;

function habitsFrom(
  sumsOf: (pick: (habits: Habits) => RatioSums | undefined) => RatioSums,
): Habits {
  return {
    bluffRate: sumsOf((habits) => habits.bluffRate),
    callRate: sumsOf((habits) => habits.callRate),
    callAccuracy: sumsOf((habits) => habits.callAccuracy),
    jumpRate: sumsOf((habits) => habits.jumpRate),
    onesRate: sumsOf((habits) => habits.onesRate),
    noWildsRate: sumsOf((habits) => habits.noWildsRate),
    openingQuantity: sumsOf((habits) => habits.openingQuantity),
    openingFaces: FACES.map((face) => sumsOf((habits) => habits.openingFaces[face - 1])),
  };
}

export const emptyHabits = (): Habits => habitsFrom(emptySums);

export const addHabits = (a: Habits, b: Habits): Habits =>
  habitsFrom((pick) => addSums(pick(a) ?? emptySums(), pick(b) ?? emptySums()));

/** One side's plain counts within a deal. They are squared into sums only when the deal ends. */
export class DealCounts {
  rightCalls = 0;
  private calls = 0;
  private raises = 0;
  private jumps = 0;
  private bluffs = 0;
  private ones = 0;
  private noWilds = 0;
  private openings = 0;
  private openingQuantity = 0;
  private readonly openingFaces = [0, 0, 0, 0, 0, 0];

  /** Counts a legal move, given the view that it was made from. */
  count(view: SeatView, move: Move): void {
    if (move.type === 'challenge') {
      this.calls++;
      return;
    }
    const { table } = view;
    const { quantity, face } = move;
    const wild = face !== 1 && (move.wild ?? defaultWild(table, face));
    if (isBluff(view, { quantity, face, wild })) this.bluffs++;
    if (face === 1) this.ones++;
    else if (!wild && table.rules.wilds === 'per-bid') this.noWilds++;
    if (table.bids.length === 0) {
      this.openings++;
      this.openingQuantity += quantity;
      this.openingFaces[face - 1] = (this.openingFaces[face - 1] ?? 0) + 1;
    } else {
      this.raises++;
      if (quantity !== minimumQuantity(table, face, wild)) this.jumps++;
    }
  }

  addTo(habits: Habits): void {
    const bids = this.openings + this.raises;
    addDeal(habits.bluffRate, this.bluffs, bids);
    addDeal(habits.callRate, this.calls, this.calls + this.raises);
    addDeal(habits.callAccuracy, this.rightCalls, this.calls);
    addDeal(habits.jumpRate, this.jumps, this.raises);
    addDeal(habits.onesRate, this.ones, bids);
    addDeal(habits.noWildsRate, this.noWilds, bids);
    addDeal(habits.openingQuantity, this.openingQuantity, this.openings);
    habits.openingFaces.forEach((sums, index) => {
      addDeal(sums, this.openingFaces[index] ?? 0, this.openings);
    });
  }
}
