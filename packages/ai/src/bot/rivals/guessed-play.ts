import type { Candidate, Position } from '../../position/position';
import { givenIn, SLOTS } from '../../ranges/hand-space';
import { zeros } from '../../ranges/numbers';
import { Instinct } from '../instinct';
import { eagerness, type Guess, THRESHOLDS, withLapses } from './styles';

/**
 * How a guessed rival plays every hand at a position. A look ahead needs dozens of these, so it
 * uses the fact that a move's softmax weight depends on one slot of the hand, and a call's also on
 * the hand's best raise: no hand needs an exponential of its own.
 */
export class GuessedPlay {
  private readonly position: Position;
  /** By candidate and slot. */
  private readonly weights: number[][] = [];
  /** By hand, what its best raise multiplies a call's weight by. */
  private readonly callFactors: number[];
  /** By hand, the mean over the thresholds of 1 over its total weight, and of its chance of a challenge. */
  private readonly shares: number[];
  private readonly challenges: number[];

  constructor(position: Position, { manner, thresholds }: Guess) {
    const hands = position.space.hands.length;
    const instinct = new Instinct(position, manner);
    this.position = position;
    this.callFactors = zeros(hands).fill(1);
    this.shares = zeros(hands);
    this.challenges = zeros(hands);
    const others = zeros(hands);
    const challenging = zeros(hands);
    let ofSuit = zeros(SLOTS);
    let factors = ofSuit;
    const { candidates } = position;
    for (const [index, candidate] of candidates.entries()) {
      if (candidate.rung === 0) [ofSuit, factors] = [zeros(SLOTS), zeros(SLOTS)];
      this.weights.push(this.weigh(instinct, manner.temperature, candidate, ofSuit, factors));
      if (candidates[index + 1]?.rung) continue;
      const slots = position.space.slots(candidate);
      if (candidate.type === 'bid') this.addSuit(others, slots, ofSuit, factors);
      else this.addCall(candidate.type === 'challenge' ? challenging : others, slots, ofSuit);
    }
    thresholds.forEach((chance, index) => {
      const eager = eagerness(THRESHOLDS[index] ?? 0, manner.temperature);
      if (chance > 0) this.addThreshold(chance, eager, others, challenging);
    });
  }

  /** Adds to `reach`, by hand, its weight in `range` times its chance of a candidate. Returns their sum. */
  addReach(reach: number[], range: readonly number[], index: number): number {
    const { position, shares, challenges, callFactors } = this;
    const candidate = position.candidates[index];
    const lapse = withLapses(0, position);
    const kept = candidate ? withLapses(1, position) - lapse : 0;
    const slots = position.space.slots(candidate ?? { face: 1, wild: false });
    const weights = this.weights[index] ?? zeros(SLOTS);
    const [isChallenge, isExact] = [candidate?.type === 'challenge', candidate?.type === 'exact'];
    let total = 0;
    for (let hand = 0; hand < reach.length; hand++) {
      const weight = (weights[slots[hand] ?? 0] ?? 0) * (isExact ? (callFactors[hand] ?? 0) : 1);
      const chance = isChallenge ? (challenges[hand] ?? 0) : weight * (shares[hand] ?? 0);
      const reached = (range[hand] ?? 0) * (lapse + kept * chance);
      reach[hand] = (reach[hand] ?? 0) + reached;
      total += reached;
    }
    return total;
  }

  /** A candidate's weights by slot, which it also adds to its suit's. The cheapest sets the suit's factors. */
  private weigh(
    instinct: Instinct,
    temperature: number,
    candidate: Candidate,
    ofSuit: number[],
    factors: number[],
  ): number[] {
    const { position } = this;
    const slots = position.table.rules.specialHands ? SLOTS : position.dice + 1;
    const weights = zeros(SLOTS);
    for (let slot = 0; slot < slots; slot++) {
      const held = givenIn(slot);
      if (position.rulesOut(candidate, held)) continue;
      const belief = instinct.belief(candidate, held);
      const score = instinct.score(candidate, belief, 0) + instinct.taste(candidate, held, belief);
      const weight = Math.exp(score / temperature);
      weights[slot] = weight;
      ofSuit[slot] = (ofSuit[slot] ?? 0) + weight;
      if (candidate.rung === 0) factors[slot] = Math.exp((belief - instinct.comfort) / temperature);
    }
    return weights;
  }

  private addSuit(totals: number[], slots: Uint8Array, weights: number[], factors: number[]): void {
    const { callFactors } = this;
    for (let hand = 0; hand < totals.length; hand++) {
      const slot = slots[hand] ?? 0;
      totals[hand] = (totals[hand] ?? 0) + (weights[slot] ?? 0);
      const factor = factors[slot] ?? 0;
      if (factor > (callFactors[hand] ?? 0)) callFactors[hand] = factor;
    }
  }

  private addCall(totals: number[], slots: Uint8Array, weights: number[]): void {
    for (let hand = 0; hand < totals.length; hand++) {
      const weight = (weights[slots[hand] ?? 0] ?? 0) * (this.callFactors[hand] ?? 0);
      totals[hand] = (totals[hand] ?? 0) + weight;
    }
  }

  private addThreshold(
    chance: number,
    eager: number,
    others: number[],
    challenging: number[],
  ): void {
    const { shares, challenges } = this;
    for (let hand = 0; hand < shares.length; hand++) {
      const calling = eager * (challenging[hand] ?? 0);
      const share = chance / ((others[hand] ?? 0) + calling);
      shares[hand] = (shares[hand] ?? 0) + share;
      challenges[hand] = (challenges[hand] ?? 0) + share * calling;
    }
  }
}
