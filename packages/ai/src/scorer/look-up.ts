// The scorer's last layer. The network never sees a hand: for each candidate it puts out the
// coefficients of a linear model of the hand, so one pass serves all 252 hands.
//
//   logit(candidate, hand) = own[the hand's bucket for the candidate's bid]
//                          + standing[the hand's bucket for the standing bid]
//                          + weights · features(hand)
import { FACES } from '@liars-dice/rules';
import { BUCKETS, type HandSpace } from '../ranges/hand-space';
import { greater } from '../ranges/vectors';
import { type Candidate, chanceOf, handChance } from '../tree/candidates';
import type { PublicState } from '../tree/public-state';
import { centred, flag, ownLastBid } from './inputs';

/** Where each of the three parts starts among a candidate's coefficients. */
export const OWN_AT = 0;
export const STANDING_AT: number = BUCKETS;
export const FEATURES_AT: number = 2 * BUCKETS;
/** The hand features that no bid changes. Two more follow them, which depend on the state. */
export const FIXED_FEATURES = 14;
export const FEATURES: number = FIXED_FEATURES + 2;
export const COEFFICIENTS: number = FEATURES_AT + FEATURES;

/**
 * Five of a kind is too rare to learn from, so its bucket takes the coefficient of the one below.
 * Its own output is a slope, by which every bucket's coefficient rises with the bid's chance.
 */
const SLOPE = 6;

const centredChance = (candidate: Candidate, bucket: number): number =>
  centred(chanceOf(candidate, candidate.kind.counts[bucket]!));

type Floats = Float32Array | Float64Array;

/** Turns the eight outputs for a bid into a coefficient for each bucket, in place. */
function applySlope(outputs: Floats, at: number, bid: Candidate): void {
  const slope = outputs[at + SLOPE]!;
  outputs[at + SLOPE] = outputs[at + SLOPE - 1]!;
  for (let bucket = 0; bucket < BUCKETS; bucket++) {
    outputs[at + bucket]! += slope * centredChance(bid, bucket);
  }
}

/** The backward pass of `applySlope`, in place. */
export function gradientsBeforeSlope(gradients: Floats, at: number, bid: Candidate): void {
  let ofSlope = 0;
  for (let bucket = 0; bucket < BUCKETS; bucket++) {
    ofSlope += gradients[at + bucket]! * centredChance(bid, bucket);
  }
  gradients[at + SLOPE - 1]! += gradients[at + SLOPE]!;
  gradients[at + SLOPE] = ofSlope;
}

/** Turns the network's outputs for every candidate into coefficients, in place. */
export function applySlopes({ candidates, challenge }: PublicState, outputs: Floats): void {
  for (let index = 0; index < candidates.length; index++) {
    applySlope(outputs, index * COEFFICIENTS + OWN_AT, candidates[index]!);
    if (challenge) applySlope(outputs, index * COEFFICIENTS + STANDING_AT, challenge);
  }
}

/** How many of each face a hand has above the average, and flags for its 1s and its best face. */
function fixedFeaturesOf(space: HandSpace, hand: number): number[] {
  const counts = (wild: boolean): number[] =>
    FACES.map((face) => space.matching({ face, wild })[hand]!);
  const naturals = counts(false);
  const average = space.hands[hand]!.length / FACES.length;
  const atLeast = (count: number, levels: number[]): number[] =>
    levels.map((level) => flag(count >= level));
  return [
    ...naturals.map((count) => count - average),
    ...atLeast(naturals[0]!, [1, 2]),
    ...atLeast(Math.max(...naturals), [2, 3, 4]),
    ...atLeast(Math.max(...counts(true)), [2, 3, 4]),
  ];
}

const fixedBySpace = new Map<HandSpace, Float64Array>();

/** A row of `FIXED_FEATURES` for each hand. */
export function fixedFeatures(space: HandSpace): Float64Array {
  const rows =
    fixedBySpace.get(space) ??
    Float64Array.from(space.all.flatMap((hand) => fixedFeaturesOf(space, hand)));
  fixedBySpace.set(space, rows);
  return rows;
}

/** The first feature that depends on the state: the centred chance of the hand's safest raise. */
export function safestRaise({ cheapest }: PublicState, hand: number): number {
  let safest = -1;
  for (const raise of cheapest) {
    safest = greater(safest, centred(handChance(raise, hand)));
  }
  return safest;
}

/** The second: how well the hand backs the seat's own last bid. */
export function ownBidBacking(state: PublicState, hand: number): number {
  const bid = ownLastBid(state);
  return bid ? state.space.matching(bid)[hand]! - 1 : 0;
}

/** Writes a hand's `FEATURES` to `out` from `at`. */
export function writeFeatures(
  state: PublicState,
  hand: number,
  out: Float64Array,
  at: number,
): void {
  const fixed = fixedFeatures(state.space);
  for (let each = 0; each < FIXED_FEATURES; each++)
    out[at++] = fixed[hand * FIXED_FEATURES + each]!;
  out[at++] = safestRaise(state, hand);
  out[at] = ownBidBacking(state, hand);
}
