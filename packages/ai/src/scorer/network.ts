import type { Position, Suit } from '../position/position';
import { addTo, zeros } from '../ranges/numbers';
import {
  CANDIDATE_INPUTS,
  candidateInputs,
  SUIT_INPUTS,
  suitInputs,
  TABLE_INPUTS,
  tableInputs,
} from './inputs';
import { TABLE_SIZE } from './look-up';

/** A matrix among the flat weights, with a row of `units` for each input. There are no biases. */
export interface Layer {
  readonly at: number;
  readonly inputs: number;
  readonly units: number;
}

export function layerAfter(before: Layer | undefined, inputs: number, units: number): Layer {
  return { at: before ? before.at + before.inputs * before.units : 0, inputs, units };
}

const TABLE_UNITS = 96;
export const UNITS = 64;

/**
 * The table's inputs pass through `table` and `summary` once. A candidate adds its suit's and its
 * own inputs to that summary, and passes it through `hidden` and `output`. Each step has a ReLU.
 */
export const TABLE: Layer = layerAfter(undefined, TABLE_INPUTS, TABLE_UNITS);
export const SUMMARY: Layer = layerAfter(TABLE, TABLE_UNITS, UNITS);
export const SUIT: Layer = layerAfter(SUMMARY, SUIT_INPUTS, UNITS);
export const CANDIDATE: Layer = layerAfter(SUIT, CANDIDATE_INPUTS, UNITS);
export const HIDDEN: Layer = layerAfter(CANDIDATE, UNITS, UNITS);
export const OUTPUT: Layer = layerAfter(HIDDEN, UNITS, TABLE_SIZE);
export const WEIGHT_COUNT: number = layerAfter(OUTPUT, 0, 0).at;

const activeRows = new Int32Array(TABLE_UNITS);
const activeValues = new Float64Array(TABLE_UNITS);

/**
 * `start` plus a layer's response to the inputs above `floor`. Most of a move's time is spent
 * here, so it skips the many zeros and keeps eight sums in registers.
 */
function through(
  weights: Float64Array,
  { at, units }: Layer,
  inputs: readonly number[],
  floor: number,
  start?: readonly number[],
): number[] {
  let active = 0;
  for (let input = 0; input < inputs.length; input++) {
    const value = inputs[input] ?? 0;
    activeRows[active] = at + input * units;
    activeValues[active] = value;
    active += Number(value > floor) & Number(value !== 0);
  }
  const sums = zeros(units);
  for (let unit = 0; unit < units; unit += 8) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    for (let index = 0; index < active; index++) {
      const value = activeValues[index] ?? 0;
      const row = (activeRows[index] ?? 0) + unit;
      a += value * (weights[row] ?? 0);
      b += value * (weights[row + 1] ?? 0);
      c += value * (weights[row + 2] ?? 0);
      d += value * (weights[row + 3] ?? 0);
      e += value * (weights[row + 4] ?? 0);
      f += value * (weights[row + 5] ?? 0);
      g += value * (weights[row + 6] ?? 0);
      h += value * (weights[row + 7] ?? 0);
    }
    sums[unit] = a;
    sums[unit + 1] = b;
    sums[unit + 2] = c;
    sums[unit + 3] = d;
    sums[unit + 4] = e;
    sums[unit + 5] = f;
    sums[unit + 6] = g;
    sums[unit + 7] = h;
  }
  if (start) addTo(sums, start);
  return sums;
}

const AS_IT_IS = Number.NEGATIVE_INFINITY;
const RECTIFIED = 0;

/** The network's table for each of a position's candidates, one after another. */
export function runNetwork(weights: Float64Array, position: Position): Float64Array {
  const table = through(weights, TABLE, tableInputs(position), AS_IT_IS);
  const summary = through(weights, SUMMARY, table, RECTIFIED);
  const outputs = new Float64Array(position.candidates.length * TABLE_SIZE);
  let suit: Suit | undefined;
  let withSuit = summary;
  position.candidates.forEach((candidate, index) => {
    if (candidate.suit !== suit) {
      suit = candidate.suit;
      withSuit = through(weights, SUIT, suitInputs(position, suit), AS_IT_IS, summary);
    }
    const inputs = candidateInputs(position, candidate);
    const first = through(weights, CANDIDATE, inputs, AS_IT_IS, withSuit);
    const second = through(weights, HIDDEN, first, RECTIFIED);
    outputs.set(through(weights, OUTPUT, second, RECTIFIED), index * TABLE_SIZE);
  });
  return outputs;
}
