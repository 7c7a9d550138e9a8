// The first scorer, frozen: two networks of one hidden layer, run once for each hand.
import type { Candidate } from '../../position/position';
import { exactReward } from '../../ranges/call-worth';
import {
  bestSurplusOf,
  LADDER_INPUTS,
  ladderInputs,
  RUNG_INPUTS,
  rungInputs,
  type Situation,
  TABLE_INPUTS,
  tableInputs,
} from './features';

/** Hidden ReLU units of the network that scores raises, and of the one that scores the challenge. */
const RAISE_UNITS = 40;
const CALL_UNITS = 24;

// Where each block starts in the flat weights. Input blocks hold one row of units per input,
// except the rungs', which holds each unit's inputs and output weight side by side.
const RUNG_ROW = RUNG_INPUTS + 1;
const TABLE_AT = 0;
const LADDER_AT = TABLE_AT + TABLE_INPUTS * RAISE_UNITS;
const RUNG_AT = LADDER_AT + LADDER_INPUTS * RAISE_UNITS;
const CALL_AT = RUNG_AT + RAISE_UNITS * RUNG_ROW;
const CALL_OUTPUT_AT = CALL_AT + TABLE_INPUTS * CALL_UNITS;

/** Brings the network's output to the scale of instinct's scores. */
const OUTPUT_SCALE = 0.1;

/** `start` plus a block's response to its inputs. */
function through(weights: Float64Array, at: number, inputs: number[], start: number[]): number[] {
  const sums = start.slice();
  inputs.forEach((value, input) => {
    if (value === 0) return;
    const row = at + input * sums.length;
    for (let unit = 0; unit < sums.length; unit++) {
      sums[unit] = (sums[unit] ?? 0) + value * (weights[row + unit] ?? 0);
    }
  });
  return sums;
}

function scoreRaise(weights: Float64Array, ladderSums: number[], inputs: number[]): number {
  let score = 0;
  for (let unit = 0, at = RUNG_AT; unit < RAISE_UNITS; unit++, at += RUNG_ROW) {
    let sum = ladderSums[unit] ?? 0;
    for (let input = 0; input < RUNG_INPUTS; input++) {
      sum += (inputs[input] ?? 0) * (weights[at + input] ?? 0);
    }
    score += ((sum + Math.abs(sum)) / 2) * (weights[at + RUNG_INPUTS] ?? 0);
  }
  return score;
}

function scoreChallenge(weights: Float64Array, inputs: number[]): number {
  return through(weights, CALL_AT, inputs, new Array<number>(CALL_UNITS).fill(0)).reduce(
    (score, sum, unit) => score + Math.max(0, sum) * (weights[CALL_OUTPUT_AT + unit] ?? 0),
    0,
  );
}

/** The first scorer's opinion of each candidate. */
export function firstScores(weights: Float64Array, situation: Situation): number[] {
  const { position, believed } = situation;
  const bestSurplus = bestSurplusOf(situation);
  const ofTable = tableInputs(situation, bestSurplus);
  const tableSums = through(weights, TABLE_AT, ofTable, new Array<number>(RAISE_UNITS).fill(0));
  let ladderSums = tableSums;
  const scores: number[] = [];
  const scoreOf = (candidate: Candidate, index: number): number => {
    switch (candidate.type) {
      case 'bid': {
        if (candidate.rung === 0) {
          const ofLadder = ladderInputs(situation, candidate, bestSurplus);
          ladderSums = through(weights, LADDER_AT, ofLadder, tableSums);
        }
        const ofRung = rungInputs(situation, candidate, index);
        return OUTPUT_SCALE * scoreRaise(weights, ladderSums, ofRung);
      }
      case 'challenge':
        return OUTPUT_SCALE * scoreChallenge(weights, ofTable);
      case 'exact': {
        // It never learned this call, so the call ties with its favourite move at even money.
        const worth = (believed[index] ?? 0) * exactReward(position.table);
        return Math.max(...scores) + 2 * worth - 1;
      }
    }
  };
  for (const [index, candidate] of position.candidates.entries())
    scores.push(scoreOf(candidate, index));
  return scores;
}
