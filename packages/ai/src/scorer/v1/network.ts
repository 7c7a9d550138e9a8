import { MOST_CANDIDATES, type Situation } from '../../bot/situation';
import { Features, LADDER_INPUTS, RUNG_INPUTS, TABLE_INPUTS } from './features';

/** Hidden ReLU units of the network that scores raises, and of the one that scores the call. */
export const RAISE_UNITS = 40;
export const CALL_UNITS = 24;

// Where each block starts in the flat weights. Input blocks hold one row of units per input,
// except the rungs', which holds each unit's inputs and output weight side by side.
export const RUNG_ROW: number = RUNG_INPUTS + 1;
export const TABLE_AT = 0;
export const LADDER_AT: number = TABLE_AT + TABLE_INPUTS * RAISE_UNITS;
export const RUNG_AT: number = LADDER_AT + LADDER_INPUTS * RAISE_UNITS;
export const CALL_AT: number = RUNG_AT + RAISE_UNITS * RUNG_ROW;
export const CALL_OUTPUT_AT: number = CALL_AT + TABLE_INPUTS * CALL_UNITS;
export const WEIGHT_COUNT: number = CALL_OUTPUT_AT + CALL_UNITS;

/** Brings the network's output, which trains best near 1, to the scale of instinct's scores. */
export const OUTPUT_SCALE = 0.1;

/** Adds `scale` times a row of `units` numbers to another, four at a time. */
export function addRow(
  to: Float64Array,
  toAt: number,
  from: Float64Array,
  fromAt: number,
  units: number,
  scale: number,
): void {
  if (scale === 0) return;
  for (let at = toAt, source = fromAt; at < toAt + units; at += 4, source += 4) {
    to[at] = (to[at] ?? 0) + scale * (from[source] ?? 0);
    to[at + 1] = (to[at + 1] ?? 0) + scale * (from[source + 1] ?? 0);
    to[at + 2] = (to[at + 2] ?? 0) + scale * (from[source + 2] ?? 0);
    to[at + 3] = (to[at + 3] ?? 0) + scale * (from[source + 3] ?? 0);
  }
}

/** One run of the learned scorer. It keeps its inputs and hidden sums, which training needs. */
export class Judgement {
  readonly features: Features = new Features();
  readonly raiseSums: Float64Array = new Float64Array(MOST_CANDIDATES * RAISE_UNITS);
  readonly callSums: Float64Array = new Float64Array(CALL_UNITS);
  private readonly tableSums = new Float64Array(RAISE_UNITS);
  private readonly ladderSums = new Float64Array(RAISE_UNITS);

  /** Adds `share` of the scorer's opinion to each candidate's score. Read the features first. */
  addScores(
    situation: Situation,
    weights: Float64Array,
    share: number,
    scores: Float64Array,
  ): void {
    const { features, tableSums, ladderSums } = this;
    const scale = share * OUTPUT_SCALE;
    tableSums.fill(0);
    for (let input = 0; input < TABLE_INPUTS; input++) {
      addRow(
        tableSums,
        0,
        weights,
        TABLE_AT + input * RAISE_UNITS,
        RAISE_UNITS,
        features.table[input] ?? 0,
      );
    }
    for (let index = 0; index < situation.ladderCount; index++) {
      const ladder = situation.ladders[index];
      if (!ladder) continue;
      ladderSums.set(tableSums);
      for (let input = 0; input < LADDER_INPUTS; input++) {
        addRow(
          ladderSums,
          0,
          weights,
          LADDER_AT + input * RAISE_UNITS,
          RAISE_UNITS,
          features.ladders[index * LADDER_INPUTS + input] ?? 0,
        );
      }
      for (let raise = ladder.first; raise < ladder.first + ladder.rungs; raise++) {
        scores[raise] = (scores[raise] ?? 0) + scale * this.scoreRaise(weights, raise);
      }
    }
    const call = situation.raiseCount;
    if (situation.count > call)
      scores[call] = (scores[call] ?? 0) + scale * this.scoreCall(weights);
  }

  /** The innermost loop of play and training alike, so its eight inputs are spelled out. */
  private scoreRaise(weights: Float64Array, raise: number): number {
    const { ladderSums, raiseSums } = this;
    const inputs = this.features.rungs;
    const from = raise * RUNG_INPUTS;
    const x0 = inputs[from] ?? 0;
    const x1 = inputs[from + 1] ?? 0;
    const x2 = inputs[from + 2] ?? 0;
    const x3 = inputs[from + 3] ?? 0;
    const x4 = inputs[from + 4] ?? 0;
    const x5 = inputs[from + 5] ?? 0;
    const x6 = inputs[from + 6] ?? 0;
    const x7 = inputs[from + 7] ?? 0;
    const sumsAt = raise * RAISE_UNITS;
    let twiceScore = 0;
    for (let unit = 0, at = RUNG_AT; unit < RAISE_UNITS; unit++, at += RUNG_ROW) {
      const sum =
        (ladderSums[unit] ?? 0) +
        x0 * (weights[at] ?? 0) +
        x1 * (weights[at + 1] ?? 0) +
        x2 * (weights[at + 2] ?? 0) +
        x3 * (weights[at + 3] ?? 0) +
        x4 * (weights[at + 4] ?? 0) +
        x5 * (weights[at + 5] ?? 0) +
        x6 * (weights[at + 6] ?? 0) +
        x7 * (weights[at + 7] ?? 0);
      raiseSums[sumsAt + unit] = sum;
      // Twice the ReLU, without a branch that the processor would mispredict half the time.
      twiceScore += (sum + Math.abs(sum)) * (weights[at + RUNG_INPUTS] ?? 0);
    }
    return twiceScore / 2;
  }

  private scoreCall(weights: Float64Array): number {
    const { callSums, features } = this;
    callSums.fill(0);
    for (let input = 0; input < TABLE_INPUTS; input++) {
      addRow(
        callSums,
        0,
        weights,
        CALL_AT + input * CALL_UNITS,
        CALL_UNITS,
        features.table[input] ?? 0,
      );
    }
    let score = 0;
    for (let unit = 0; unit < CALL_UNITS; unit++) {
      score += Math.max(0, callSums[unit] ?? 0) * (weights[CALL_OUTPUT_AT + unit] ?? 0);
    }
    return score;
  }
}
