// The network never sees a hand. For each candidate it puts out a small table, and a hand's logit
// is the sum of the entries that the hand picks out, so one pass serves every hand.
import { FACES } from '@liars-dice/rules';
import { type Candidate, chanceOf, type Position } from '../position/position';
import { givenIn, type HandSpace, SLOTS } from '../ranges/hand-space';
import { zeros } from '../ranges/numbers';
import { centred, flag, ownLastBid } from './inputs';
import { AS_IT_IS, rowSum } from './row-sum';

/** An entry for each slot that the hand might have for the candidate's bid. */
export const OWN_SLOT_AT = 0;
/** The same for the standing bid. */
export const STANDING_SLOT_AT: number = SLOTS;
/** A weight for each of the hand's traits, and then for each of its prospects. */
export const TRAITS_AT: number = 2 * SLOTS;
export const TRAITS = 14;
export const PROSPECTS_AT: number = TRAITS_AT + TRAITS;
export const PROSPECTS = 2;
export const TABLE_SIZE: number = PROSPECTS_AT + PROSPECTS;

/** Five of a kind is too rare to learn from, so it shares the entry below, and its output is the gate. */
const GATE = 6;
const entryOf = (slot: number): number => (slot === GATE ? GATE - 1 : slot);

/** By slot, the centred chance of a candidate's bid, which the gate multiplies. */
export function slotChances(candidate: Candidate | undefined): number[] {
  const chances = zeros(SLOTS);
  for (let slot = 0; slot < SLOTS; slot++) {
    chances[slot] = candidate ? centred(chanceOf(candidate, givenIn(slot))) : 0;
  }
  return chances;
}

type Table = Float32Array | Float64Array;

/** Turns a block of outputs into an entry for each slot, in place. */
export function applyGate(table: Table, at: number, chances: readonly number[]): void {
  const gate = table[at + GATE] ?? 0;
  table[at + GATE] = table[at + entryOf(GATE)] ?? 0;
  for (let slot = 0; slot < SLOTS; slot++) {
    table[at + slot] = (table[at + slot] ?? 0) + gate * (chances[slot] ?? 0);
  }
}

/** Carries slopes back through `applyGate`, in place. */
export function slopesBeforeGate(slopes: Table, at: number, chances: readonly number[]): void {
  let gate = 0;
  for (let slot = 0; slot < SLOTS; slot++) gate += (slopes[at + slot] ?? 0) * (chances[slot] ?? 0);
  const shared = at + entryOf(GATE);
  slopes[shared] = (slopes[shared] ?? 0) + (slopes[at + GATE] ?? 0);
  slopes[at + GATE] = gate;
}

const traitsBySpace = new Map<HandSpace, readonly (readonly number[])[]>();

function traitsOfHand(space: HandSpace, hand: number): number[] {
  const held = (wild: boolean): number[] =>
    FACES.map((face) => space.gives({ face, wild: wild && face !== 1 })[hand] ?? 0);
  const naturals = held(false);
  const ones = naturals[0] ?? 0;
  const bestNatural = Math.max(...naturals);
  const bestWild = Math.max(...held(true));
  const traits = {
    anyOnes: flag(ones >= 1),
    twoOnes: flag(ones >= 2),
    pair: flag(bestNatural >= 2),
    threeAlike: flag(bestNatural >= 3),
    fourAlike: flag(bestNatural >= 4),
    twoWithWilds: flag(bestWild >= 2),
    threeWithWilds: flag(bestWild >= 3),
    fourWithWilds: flag(bestWild >= 4),
  };
  const average = (space.hands[hand]?.length ?? 0) / FACES.length;
  return [...naturals.map((count) => count - average), ...Object.values(traits)];
}

/** By hand, what it is like whatever has been bid. */
export function traitsOf(space: HandSpace): readonly (readonly number[])[] {
  let traits = traitsBySpace.get(space);
  if (!traits) {
    traits = space.hands.map((_, hand) => traitsOfHand(space, hand));
    traitsBySpace.set(space, traits);
  }
  return traits;
}

/** What each hand has to look forward to at a position: a list by hand for each prospect. */
export function prospectsAt(position: Position): number[][] {
  const { space, cheapest } = position;
  const hands = space.hands.length;
  const safestRaise = zeros(hands).fill(-1);
  for (const raise of cheapest) {
    const chances = slotChances(raise);
    const slots = space.slots(raise);
    for (let hand = 0; hand < hands; hand++) {
      const rise = (chances[slots[hand] ?? 0] ?? 0) - (safestRaise[hand] ?? 0);
      // The greater of the two, without a branch that would be mispredicted half the time.
      safestRaise[hand] = (safestRaise[hand] ?? 0) + (rise + Math.abs(rise)) / 2;
    }
  }
  const backsOwnBid = zeros(hands);
  const ownBid = ownLastBid(position);
  if (ownBid) {
    const gives = space.gives(ownBid);
    for (let hand = 0; hand < hands; hand++) backsOwnBid[hand] = (gives[hand] ?? 0) - 1;
  }
  return [safestRaise, backsOwnBid];
}

/** The challenge, whose bid is the standing one, or `undefined` at an opening. */
export function challengeAt({ candidates }: Position): Candidate | undefined {
  return candidates.findLast(({ type }) => type === 'challenge');
}

/** From the network's outputs for each candidate, a function from a hand to its logits, and maybe some zeros. */
export function lookUp(position: Position, outputs: Float64Array): (hand: number) => number[] {
  const { candidates, space, standing } = position;
  const standingChances = slotChances(challengeAt(position));
  candidates.forEach((candidate, index) => {
    applyGate(outputs, index * TABLE_SIZE + OWN_SLOT_AT, slotChances(candidate));
    applyGate(outputs, index * TABLE_SIZE + STANDING_SLOT_AT, standingChances);
  });
  const slots = candidates.map((candidate) => space.slots(candidate));
  const standingSlots = standing && space.slots(standing);
  const traits = traitsOf(space);
  const prospects = prospectsAt(position);

  // Turned on its side, with a row for each entry, so that a hand's entries add up as rows.
  const width = Math.ceil(candidates.length / 8) * 8;
  const byEntry = new Float64Array((TRAITS + PROSPECTS) * width);
  for (let index = 0; index < candidates.length; index++) {
    for (let entry = 0; entry < TRAITS + PROSPECTS; entry++) {
      byEntry[entry * width + index] = outputs[index * TABLE_SIZE + TRAITS_AT + entry] ?? 0;
    }
  }
  const inputs = zeros(TRAITS + PROSPECTS);
  return (hand) => {
    const ofHand = traits[hand] ?? [];
    for (let trait = 0; trait < TRAITS; trait++) inputs[trait] = ofHand[trait] ?? 0;
    for (let at = 0; at < PROSPECTS; at++) inputs[TRAITS + at] = prospects[at]?.[hand] ?? 0;
    const logits = rowSum(byEntry, 0, width, inputs, AS_IT_IS);
    const standingSlot = STANDING_SLOT_AT + (standingSlots?.[hand] ?? 0);
    for (let index = 0, at = 0; index < slots.length; index++, at += TABLE_SIZE) {
      const own = outputs[at + OWN_SLOT_AT + (slots[index]?.[hand] ?? 0)] ?? 0;
      const ofStanding = standingSlots ? (outputs[at + standingSlot] ?? 0) : 0;
      logits[index] = (logits[index] ?? 0) + own + ofStanding;
    }
    return logits;
  };
}
