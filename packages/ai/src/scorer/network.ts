import type { Position, Suit } from '../position/position';
import { addTo } from '../ranges/numbers';
import {
  CANDIDATE_INPUTS,
  candidateInputs,
  SUIT_INPUTS,
  suitInputs,
  TABLE_INPUTS,
  tableInputs,
} from './inputs';
import { TABLE_SIZE } from './look-up';
import { AS_IT_IS, RECTIFIED, rowSum } from './row-sum';

/** A matrix among the flat weights, with a row of `units` for each input. There are no biases. */
export interface Layer {
  readonly at: number;
  readonly inputs: number;
  readonly units: number;
}

export function layerAfter(before: Layer | undefined, inputs: number, units: number): Layer {
  return { at: before ? before.at + before.inputs * before.units : 0, inputs, units };
}

const TABLE_UNITS = 160;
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

/** The network's table for each of a position's candidates, one after another. */
export function runNetwork(weights: Float64Array, position: Position): Float64Array {
  const through = ({ at, units }: Layer, inputs: readonly number[], floor: number): number[] =>
    rowSum(weights, at, units, inputs, floor);
  const summary = through(SUMMARY, through(TABLE, tableInputs(position), AS_IT_IS), RECTIFIED);
  const outputs = new Float64Array(position.candidates.length * TABLE_SIZE);
  let suit: Suit | undefined;
  let withSuit = summary;
  position.candidates.forEach((candidate, index) => {
    if (candidate.suit !== suit) {
      suit = candidate.suit;
      withSuit = through(SUIT, suitInputs(position, suit), AS_IT_IS);
      addTo(withSuit, summary);
    }
    const first = through(CANDIDATE, candidateInputs(position, candidate), AS_IT_IS);
    addTo(first, withSuit);
    outputs.set(through(OUTPUT, through(HIDDEN, first, RECTIFIED), RECTIFIED), index * TABLE_SIZE);
  });
  return outputs;
}
