// The kinds of rival that a bot can recognise: instinct bots, each a manner of bidding with a
// calling threshold. A memory lists its evidence in this order, so a change needs a new version.
import { LEARNER } from '../../personas/learner';
import type { PersonaConstants } from '../../personas/persona';
import type { Position } from '../../position/position';
import { zeros } from '../../ranges/numbers';
import { CALL_WEIGHT, Instinct } from '../instinct';

/** The share of a rival's moves that are lapses, and could be anything. */
const LAPSES = 0.03;

const OUTLOOKS: readonly PersonaConstants[] = [
  { nerve: 0.5, trust: 0 },
  { nerve: 0.15, trust: 0 },
  { nerve: 0.5, trust: 0.7 },
  { nerve: 0.15, trust: 0.7 },
  { nerve: 0.5, trust: 0.3, bluff: -0.4 },
  { nerve: 0.5, trust: 0, bluff: 0.45, jump: 0 },
  { nerve: 0.3, trust: 0.7, bluff: 0.25 },
  // These lie whenever they can. So strong a taste would drown the call, so their thresholds start higher.
  { nerve: 0.5, trust: 0, bluff: 1.2, callThreshold: 0.45 },
  { nerve: 0.5, trust: 0, bluff: 1.2, callThreshold: 0.45, jump: 0.4 },
  { nerve: 0.3, trust: 0.3, jump: 0.2 },
  { nerve: 0.3, trust: 0.3, ones: 0.4 },
].map((outlook) => ({ ...LEARNER, judgement: 0, callThreshold: 0, jump: -0.06, ...outlook }));
const TEMPERATURES = [0.015, 0.045, 0.11, 0.26];
export const THRESHOLDS: readonly number[] = [0.07, 0.17, 0.27, 0.38, 0.5, 0.7];

/** How a rival weighs its moves. One of the thresholds is added to its `callThreshold`. */
export const MANNERS: readonly PersonaConstants[] = OUTLOOKS.flatMap((outlook) =>
  TEMPERATURES.map((temperature) => ({ ...outlook, temperature })),
);
export const STYLE_COUNT: number = MANNERS.length * THRESHOLDS.length;

/** A manner, and the chance of each threshold. */
export interface Guess {
  readonly manner: PersonaConstants;
  readonly thresholds: readonly number[];
}

/** A move's chance once lapses are allowed for, so that no one move rules a style out. */
export function withLapses(chance: number, { candidates }: Position): number {
  return (1 - LAPSES) * chance + LAPSES / candidates.length;
}

/** What a threshold multiplies the challenge's weight by. */
export function eagerness(threshold: number, temperature: number): number {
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
