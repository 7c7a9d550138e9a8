import type { Deliberation } from '../../bot/deliberation';
import { LADDER_INPUTS, RUNG_INPUTS, TABLE_INPUTS } from '../../scorer/v1/features';
import {
  addRow,
  CALL_AT,
  CALL_OUTPUT_AT,
  CALL_UNITS,
  LADDER_AT,
  OUTPUT_SCALE,
  RAISE_UNITS,
  RUNG_AT,
  RUNG_ROW,
  TABLE_AT,
  WEIGHT_COUNT,
} from '../../scorer/v1/network';

/** Sums the gradient of an objective over the scorer's weights, decision by decision. */
export class Backprop {
  readonly gradient: Float64Array = new Float64Array(WEIGHT_COUNT);
  private readonly weights: Float64Array;
  private readonly tableSlopes = new Float64Array(RAISE_UNITS);
  private readonly ladderSlopes = new Float64Array(RAISE_UNITS);
  private readonly callSlopes = new Float64Array(CALL_UNITS);

  constructor(weights: Float64Array) {
    this.weights = weights;
  }

  /** `slopes` holds the objective's slope in each candidate's logit, its score over the temperature. */
  add(decision: Deliberation, judgementShare: number, slopes: Float64Array): void {
    const { gradient, tableSlopes, ladderSlopes } = this;
    const { situation } = decision;
    const { features } = decision.judgement;
    const scale = (judgementShare * OUTPUT_SCALE) / decision.temperature;
    tableSlopes.fill(0);
    for (let index = 0; index < situation.ladderCount; index++) {
      const ladder = situation.ladders[index];
      if (!ladder) continue;
      let touched = false;
      for (let raise = ladder.first; raise < ladder.first + ladder.rungs; raise++) {
        const slope = slopes[raise] ?? 0;
        if (slope === 0) continue;
        if (!touched) ladderSlopes.fill(0);
        touched = true;
        this.addRaise(decision, raise, slope * scale);
      }
      if (!touched) continue;
      for (let input = 0; input < LADDER_INPUTS; input++) {
        addRow(
          gradient,
          LADDER_AT + input * RAISE_UNITS,
          ladderSlopes,
          0,
          RAISE_UNITS,
          features.ladders[index * LADDER_INPUTS + input] ?? 0,
        );
      }
      addRow(tableSlopes, 0, ladderSlopes, 0, RAISE_UNITS, 1);
    }
    for (let input = 0; input < TABLE_INPUTS; input++) {
      addRow(
        gradient,
        TABLE_AT + input * RAISE_UNITS,
        tableSlopes,
        0,
        RAISE_UNITS,
        features.table[input] ?? 0,
      );
    }
    if (situation.count > situation.raiseCount)
      this.addCall(decision, (slopes[situation.raiseCount] ?? 0) * scale);
  }

  private addRaise({ judgement }: Deliberation, raise: number, slope: number): void {
    const { gradient, weights, ladderSlopes } = this;
    const { raiseSums } = judgement;
    const inputs = judgement.features.rungs;
    const from = raise * RUNG_INPUTS;
    for (let unit = 0, at = RUNG_AT; unit < RAISE_UNITS; unit++, at += RUNG_ROW) {
      const sum = raiseSums[raise * RAISE_UNITS + unit] ?? 0;
      if (sum <= 0) continue;
      const unitSlope = slope * (weights[at + RUNG_INPUTS] ?? 0);
      gradient[at + RUNG_INPUTS] = (gradient[at + RUNG_INPUTS] ?? 0) + slope * sum;
      ladderSlopes[unit] = (ladderSlopes[unit] ?? 0) + unitSlope;
      for (let input = 0; input < RUNG_INPUTS; input++) {
        gradient[at + input] =
          (gradient[at + input] ?? 0) + unitSlope * (inputs[from + input] ?? 0);
      }
    }
  }

  private addCall({ judgement }: Deliberation, slope: number): void {
    if (slope === 0) return;
    const { gradient, weights, callSlopes } = this;
    for (let unit = 0; unit < CALL_UNITS; unit++) {
      const active = Math.max(0, judgement.callSums[unit] ?? 0);
      const at = CALL_OUTPUT_AT + unit;
      gradient[at] = (gradient[at] ?? 0) + slope * active;
      callSlopes[unit] = active > 0 ? slope * (weights[at] ?? 0) : 0;
    }
    for (let input = 0; input < TABLE_INPUTS; input++) {
      addRow(
        gradient,
        CALL_AT + input * CALL_UNITS,
        callSlopes,
        0,
        CALL_UNITS,
        judgement.features.table[input] ?? 0,
      );
    }
  }
}
