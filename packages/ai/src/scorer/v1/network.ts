// The first scorer, frozen: two networks of one hidden layer, run once for each hand.
import { zeros } from '../../ranges/vectors';
import type { Candidate } from '../../tree/candidates';
import { exactReward } from '../../tree/showdown';
import {
  bestSurplusOf,
  KIND_INPUTS,
  kindInputs,
  RAISE_INPUTS,
  raiseInputs,
  type Situation,
  TABLE_INPUTS,
  tableInputs,
} from './features';

/** Hidden ReLU units of the network that scores raises, and of the one that scores the challenge. */
const RAISE_UNITS = 40;
const CALL_UNITS = 24;

// Where each block starts in the flat weights. Input blocks hold one row of units per input,
// except the raises', which holds each unit's inputs and output weight side by side.
const RAISE_ROW = RAISE_INPUTS + 1;
const TABLE_AT = 0;
const KIND_AT = TABLE_AT + TABLE_INPUTS * RAISE_UNITS;
const RAISE_AT = KIND_AT + KIND_INPUTS * RAISE_UNITS;
const CALL_AT = RAISE_AT + RAISE_UNITS * RAISE_ROW;
const CALL_OUTPUT_AT = CALL_AT + TABLE_INPUTS * CALL_UNITS;

/** Brings the network's output to the scale of instinct's scores. */
const OUTPUT_SCALE = 0.1;

/** A block's response to its inputs, added to `sums`. */
function through(
  weights: Float64Array,
  at: number,
  inputs: number[],
  sums: Float64Array,
): Float64Array {
  for (let input = 0, row = at; input < inputs.length; input++, row += sums.length) {
    const value = inputs[input]!;
    if (value === 0) continue;
    for (let unit = 0; unit < sums.length; unit++) sums[unit]! += value * weights[row + unit]!;
  }
  return sums;
}

function scoreRaise(weights: Float64Array, kindSums: Float64Array, inputs: number[]): number {
  // Written out, since a loop over the eight inputs would be most of a move's time.
  const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = inputs;
  let score = 0;
  for (let unit = 0, at = RAISE_AT; unit < RAISE_UNITS; unit++, at += RAISE_ROW) {
    let sum = kindSums[unit]! + a * weights[at]! + b * weights[at + 1]! + c * weights[at + 2]!;
    sum = sum + d * weights[at + 3]! + e * weights[at + 4]! + f * weights[at + 5]!;
    sum = sum + g * weights[at + 6]! + h * weights[at + 7]!;
    score += ((sum + Math.abs(sum)) / 2) * weights[at + RAISE_INPUTS]!;
  }
  return score;
}

function scoreChallenge(weights: Float64Array, inputs: number[]): number {
  return through(weights, CALL_AT, inputs, zeros(CALL_UNITS)).reduce(
    (score, sum, unit) => score + Math.max(0, sum) * weights[CALL_OUTPUT_AT + unit]!,
    0,
  );
}

/** The first scorer's opinion of each candidate. */
export function firstScores(weights: Float64Array, situation: Situation): number[] {
  const { state, believed } = situation;
  const bestSurplus = bestSurplusOf(situation);
  const ofTable = tableInputs(situation, bestSurplus);
  const tableSums = through(weights, TABLE_AT, ofTable, zeros(RAISE_UNITS));
  const kindSums = zeros(RAISE_UNITS);
  const scores: number[] = [];
  const scoreOf = (candidate: Candidate, index: number): number => {
    switch (candidate.type) {
      case 'bid': {
        if (candidate.raiseSize === 0) {
          const ofKind = kindInputs(situation, candidate, bestSurplus);
          kindSums.set(tableSums);
          through(weights, KIND_AT, ofKind, kindSums);
        }
        const ofRaise = raiseInputs(situation, candidate, index);
        return OUTPUT_SCALE * scoreRaise(weights, kindSums, ofRaise);
      }
      case 'challenge':
        return OUTPUT_SCALE * scoreChallenge(weights, ofTable);
      case 'exact': {
        // It never learned this call, so the call ties with its favourite move at even money.
        const value = believed[index]! * exactReward(state);
        return Math.max(...scores) + 2 * value - 1;
      }
    }
  };
  for (const [index, candidate] of state.candidates.entries())
    scores.push(scoreOf(candidate, index));
  return scores;
}
