// The kinds of rival that a bot can recognise: instinct bots, each a manner of bidding with a
// calling threshold. A memory lists its evidence in this order, so a change needs a new version.
import { LEARNER } from '../../personas/learner';
import type { PersonaConstants } from '../../personas/persona';
import type { Position } from '../../position/position';
import { givenIn, SLOTS } from '../../ranges/hand-space';
import { zeros } from '../../ranges/numbers';
import { CALL_WEIGHT, Instinct } from '../instinct';

export const K = {
  noise: 0.03,
  decay: 0.995,
  cap: 18,
  floor: -6,
  belief: 0.5,
  prior: 0.2,
  guesses: 2,
  pick: 0.7,
  keep: 0.7,
  sharp: 0.03,
  rest: 0.1,
  back: 0.5,
  reraise: 1,
  crowdSharp: 1,
  cut: 0.015,
  depth: 1,
};

const OUTLOOKS: readonly PersonaConstants[] = [
  { nerve: 0.5, trust: 0 },
  { nerve: 0.15, trust: 0 },
  { nerve: 0.5, trust: 0.7 },
  { nerve: 0.15, trust: 0.7 },
  { nerve: 0.5, trust: 0.3, bluff: -0.4 },
  { nerve: 0.5, trust: 0, bluff: 0.45, jump: 0 },
  { nerve: 0.3, trust: 0.7, bluff: 0.25 },
  { nerve: 0.3, trust: 0.3, jump: 0.2 },
  { nerve: 0.3, trust: 0.3, ones: 0.4 },
].map((outlook) => ({ ...LEARNER, judgement: 0, callThreshold: 0, jump: -0.06, ...outlook }));
const TEMPERATURES = [0.015, 0.05, 0.13];
export const THRESHOLDS: readonly number[] = [0.07, 0.17, 0.27, 0.38, 0.5, 0.7];

/** How a rival weighs its moves, but for its calling threshold. */
export const MANNERS: readonly PersonaConstants[] = OUTLOOKS.flatMap((outlook) =>
  TEMPERATURES.map((temperature) => ({ ...outlook, temperature })),
);
export const STYLE_COUNT: number = MANNERS.length * THRESHOLDS.length;

/** A manner, and the chance of each threshold. */
export interface Guess {
  readonly manner: PersonaConstants;
  readonly thresholds: readonly number[];
}

/** Nobody keeps to a style all the time, so a little of each move's chance is spread evenly. */
export function withLapses(chance: number, { candidates }: Position): number {
  return (1 - K.noise) * chance + K.noise / candidates.length;
}

/** What a threshold multiplies the challenge's weight by. */
function eagerness(threshold: number, temperature: number): number {
  return Math.exp((CALL_WEIGHT * threshold) / temperature);
}

const EAGERNESS = TEMPERATURES.map((temperature) =>
  THRESHOLDS.map((threshold) => eagerness(threshold, temperature)),
);

/** By style, the chance of making one candidate with one hand. */
export function styleChances(position: Position, hand: number, made: number): number[] {
  const { candidates } = position;
  const challenge = candidates.findIndex(({ type }) => type === 'challenge');
  const chances: number[] = [];
  for (const outlook of OUTLOOKS) {
    const instinct = new Instinct(position, outlook);
    const beliefs = instinct.beliefs(hand);
    const scores = zeros(candidates.length);
    instinct.addScores(scores, beliefs, 1);
    candidates.forEach((candidate, index) => {
      const held = candidate.suit.gives[hand] ?? 0;
      scores[index] = position.rulesOut(candidate, held)
        ? -Infinity
        : (scores[index] ?? 0) + instinct.taste(candidate, held, beliefs[index] ?? 0);
    });
    TEMPERATURES.forEach((temperature, heat) => {
      let others = 0;
      for (let index = 0; index < scores.length; index++) {
        if (index !== challenge) others += Math.exp((scores[index] ?? 0) / temperature);
      }
      const calling = challenge < 0 ? 0 : Math.exp((scores[challenge] ?? 0) / temperature);
      const ofMove = Math.exp((scores[made] ?? 0) / temperature);
      for (const eager of EAGERNESS[heat] ?? []) {
        chances.push((ofMove * (made === challenge ? eager : 1)) / (others + calling * eager));
      }
    });
  }
  return chances;
}

/**
 * How a guessed rival plays every hand at a position, as the chance by hand of any candidate. A
 * look ahead needs dozens of these, so it uses the fact that a weight depends on one slot of the
 * hand, and a call's also on the hand's best raise: no hand needs an exponential of its own.
 */
export function guessedPlay(position: Position, guess: Guess): (candidate: number) => number[] {
  const { candidates, space } = position;
  const { temperature } = guess.manner;
  const instinct = new Instinct(position, guess.manner);
  const hands = space.hands.length;
  const slotsInUse = position.table.rules.specialHands ? SLOTS : position.dice + 1;
  /** By hand, the raises' total weight, and what its best raise multiplies a call's weight by. */
  const raising = zeros(hands);
  const callFactor = zeros(hands).fill(1);

  let ofSuit = zeros(SLOTS);
  const factors = zeros(SLOTS);
  const weights = candidates.map((candidate, index) => {
    const bySlot = zeros(SLOTS);
    for (let slot = 0; slot < slotsInUse; slot++) {
      const held = givenIn(slot);
      if (position.rulesOut(candidate, held)) continue;
      const belief = instinct.belief(candidate, held);
      const score = instinct.score(candidate, belief, 0) + instinct.taste(candidate, held, belief);
      bySlot[slot] = Math.exp(score / temperature);
      ofSuit[slot] = (ofSuit[slot] ?? 0) + (bySlot[slot] ?? 0);
      if (candidate.rung === 0) factors[slot] = Math.exp((belief - instinct.comfort) / temperature);
    }
    if (candidate.type === 'bid' && !candidates[index + 1]?.rung) {
      const slots = space.slots(candidate);
      for (let hand = 0; hand < hands; hand++) {
        const slot = slots[hand] ?? 0;
        raising[hand] = (raising[hand] ?? 0) + (ofSuit[slot] ?? 0);
        const factor = factors[slot] ?? 0;
        if (factor > (callFactor[hand] ?? 0)) callFactor[hand] = factor;
      }
      ofSuit = zeros(SLOTS);
    }
    return bySlot;
  });

  const weightsOf = (type: string): number[] => {
    const index = candidates.findIndex((candidate) => candidate.type === type);
    const call = candidates[index];
    return call ? space.bySlot(call, weights[index] ?? []) : zeros(hands);
  };
  const challenging = weightsOf('challenge');
  const exacting = weightsOf('exact');
  /** By hand and over the thresholds, the mean of 1 over the total weight, and the chance of a challenge. */
  const shares = zeros(hands);
  const challenges = zeros(hands);
  guess.thresholds.forEach((chance, index) => {
    if (chance === 0) return;
    const eager = eagerness(THRESHOLDS[index] ?? 0, temperature);
    for (let hand = 0; hand < hands; hand++) {
      const factor = callFactor[hand] ?? 0;
      const calling = eager * factor * (challenging[hand] ?? 0);
      const share = chance / ((raising[hand] ?? 0) + factor * (exacting[hand] ?? 0) + calling);
      shares[hand] = (shares[hand] ?? 0) + share;
      challenges[hand] = (challenges[hand] ?? 0) + share * calling;
    }
  });

  const lapse = withLapses(0, position);
  const kept = withLapses(1, position) - lapse;
  return (index) => {
    const candidate = candidates[index];
    if (!candidate) return zeros(hands).fill(lapse);
    const chances = space.bySlot(candidate, weights[index] ?? []);
    const { type } = candidate;
    for (let hand = 0; hand < hands; hand++) {
      const weight = (chances[hand] ?? 0) * (type === 'exact' ? (callFactor[hand] ?? 0) : 1);
      const chance = type === 'challenge' ? (challenges[hand] ?? 0) : weight * (shares[hand] ?? 0);
      chances[hand] = lapse + kept * chance;
    }
    return chances;
  };
}
