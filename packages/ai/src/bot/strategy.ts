import { LEARNER } from '../personas/learner';
import type { Persona } from '../personas/persona';
import type { Position } from '../position/position';
import { addTo, zeros } from '../ranges/numbers';
import { scoreHands } from '../scorer/scorer';
import { scorerOf } from '../scorer/shipped';
import type { Habits } from '../scorer/v1/habits';
import { firstScores } from '../scorer/v1/network';
import { Instinct } from './instinct';

/** A move whose logit is this far behind the best has about one chance in a million: none. */
const OUT_OF_THE_RUNNING = -14;

/** What a bot has made of the finished rounds. */
export interface Impressions {
  /** By seat, for a version 1 persona. */
  readonly habits?: readonly Habits[];
  /** Shifts the logits of a position's hands, for a version 2 persona that has read a rival. */
  readonly leanAt?: (position: Position) => ((hand: number, logits: number[]) => void) | undefined;
}

/** Adds one consideration to a hand's scores, which are by candidate. */
type Term = (hand: number, scores: number[]) => void;

/**
 * The one procedure of every bot. It scores the candidates, divides by the temperature, leans on
 * what it knows of its rivals, and takes the softmax. The result gives any hand's chances.
 */
export function strategyAt(
  position: Position,
  persona: Persona,
  { habits = [], leanAt }: Impressions = {},
): (hand: number) => number[] {
  const { candidates, players } = position;
  const terms = termsOf(position, persona, habits);
  const sharpness = (1 + persona.focus * (players - 2)) / persona.temperature;
  const lean = leanAt?.(position);

  return (hand) => {
    const logits = zeros(candidates.length);
    for (const term of terms) term(hand, logits);
    for (let index = 0; index < logits.length; index++) {
      const candidate = candidates[index];
      const isOut =
        candidate &&
        candidate.type !== 'bid' &&
        position.rulesOut(candidate, candidate.suit.gives[hand] ?? 0);
      logits[index] = isOut ? -Infinity : (logits[index] ?? 0) * sharpness;
    }
    lean?.(hand, logits);
    return softmax(logits);
  };
}

/**
 * A score is instinct + tastes + judgement × (scorer - the instinct that the scorer replaces).
 * The scorer replaces the usual instinct, so what is unusual in a persona's shows at any judgement.
 * The first scorer replaces the persona's own. A term that comes to nothing is left out.
 */
function termsOf(position: Position, persona: Persona, habits: readonly Habits[]): Term[] {
  const { judgement, grudge } = persona;
  const instinct = new Instinct(position, persona, habits);
  const scorer = judgement > 0 ? scorerOf(persona) : undefined;
  const replacesOwn = scorer?.version !== 2 || hasUsualInstinct(persona);
  const terms: Term[] = [];
  const addInstinct = (whose: Instinct, share: number): void => {
    if (share === 0) return;
    terms.push((hand, scores) => whose.addScores(scores, whose.beliefs(hand), share));
  };

  addInstinct(instinct, replacesOwn ? 1 - judgement : 1);
  if (!replacesOwn) addInstinct(new Instinct(position, LEARNER), -judgement);
  if (persona.bluff !== 0 || persona.jump !== 0 || persona.ones !== 0) {
    terms.push((hand, scores) => {
      position.candidates.forEach((candidate, index) => {
        const held = candidate.suit.gives[hand] ?? 0;
        const taste = instinct.taste(candidate, held, instinct.belief(candidate, held));
        scores[index] = (scores[index] ?? 0) + taste;
      });
    });
  }
  if (scorer?.version === 2) {
    const logitsOf = scoreHands(scorer.weights, position);
    terms.push((hand, scores) => addTo(scores, logitsOf(hand), judgement * LEARNER.temperature));
  } else if (scorer) {
    terms.push((hand, scores) => {
      const situation = { position, hand, believed: instinct.beliefs(hand), habits, grudge };
      addTo(scores, firstScores(scorer.weights, situation), judgement);
    });
  }
  return terms;
}

function hasUsualInstinct({ nerve, callThreshold, trust }: Persona): boolean {
  return (
    nerve === LEARNER.nerve && callThreshold === LEARNER.callThreshold && trust === LEARNER.trust
  );
}

/** Turns logits into chances, in place. */
function softmax(values: number[]): number[] {
  let best = -Infinity;
  for (let at = 0; at < values.length; at++) if ((values[at] ?? 0) > best) best = values[at] ?? 0;
  let total = 0;
  for (let at = 0; at < values.length; at++) {
    const lag = (values[at] ?? 0) - best;
    const weight = lag < OUT_OF_THE_RUNNING ? 0 : Math.exp(lag);
    values[at] = weight;
    total += weight;
  }
  for (let at = 0; at < values.length; at++) values[at] = (values[at] ?? 0) / total;
  return values;
}
