import { LiarsDiceError, seededRandom } from '@liars-dice/rules';
import { encodeScorer, type ScorerWeights } from '../../personas/scorer-format';
import { CALL_AT, CALL_OUTPUT_AT, RUNG_AT, RUNG_ROW, WEIGHT_COUNT } from '../../scorer/v1/network';
import { CRITIC_SIZE, Critic } from './critic';
import { drawLesson } from './curriculum';
import { Practice } from './practice';

/** What to train. The same plan gives the same weights, however often it is stopped. */
export interface TrainingPlan {
  readonly seed: string;
  /** The length of the run, which also paces the learning rate and the entropy bonus. */
  readonly rounds: number;
  /** The final entropy bonus. Less plays sharper, and is easier to read. */
  readonly entropy: number;
}

/** A run between two batches, as plain JSON. */
export interface TrainingState {
  readonly batches: number;
  readonly rounds: number;
  readonly weights: readonly number[];
  readonly averaged: readonly number[];
  readonly momentum: readonly number[];
  readonly variance: readonly number[];
  readonly critic: readonly number[];
}

/** The final entropy bonus of the shipped weights. */
export const DEFAULT_ENTROPY = 0.058;

const FIRST_ENTROPY = 0.14;
/** The entropy bonus reaches its final value after this share of the run. */
const ANNEALING_SPAN = 0.6;
const BATCH_ROUNDS = 256;
const FIRST_RATE = 0.006;
const LAST_RATE = 0.0002;
const WEIGHT_DECAY = 0.002;
const MOMENTUM_DECAY = 0.9;
const VARIANCE_DECAY = 0.998;
/** The weights that are kept are a running average over about this share of the run. */
const AVERAGING_SPAN = 0.02;

function firstState(seed: string): TrainingState {
  const random = seededRandom(seed, -1);
  const weights = Array.from({ length: WEIGHT_COUNT }, (_, at) => {
    const raiseOutput = at >= RUNG_AT && at < CALL_AT && (at - RUNG_AT) % RUNG_ROW === RUNG_ROW - 1;
    return (2 * random() - 1) * (raiseOutput || at >= CALL_OUTPUT_AT ? 0.1 : 0.3);
  });
  const zeros = weights.map(() => 0);
  const critic = new Array<number>(CRITIC_SIZE).fill(0.4);
  return {
    batches: 0,
    rounds: 0,
    weights,
    averaged: weights,
    momentum: zeros,
    variance: zeros,
    critic,
  };
}

function numbers(name: string, values: readonly number[], length: number): Float64Array {
  if (values.length === length && values.every(Number.isFinite)) return Float64Array.from(values);
  throw new LiarsDiceError('invalid-training-state', `${name} must list ${length} finite numbers.`);
}

/** Trains the scorer by policy gradient with Adam, a batch of rounds at a time. */
export class Trainer {
  private readonly plan: TrainingPlan;
  private readonly weights: Float64Array;
  private readonly averaged: Float64Array;
  private readonly momentum: Float64Array;
  private readonly variance: Float64Array;
  private readonly critic: Critic;
  private readonly practice: Practice;
  private batches: number;
  private played: number;

  constructor(plan: TrainingPlan, state: TrainingState = firstState(plan.seed)) {
    this.plan = plan;
    this.batches = state.batches;
    this.played = state.rounds;
    this.weights = numbers('weights', state.weights, WEIGHT_COUNT);
    this.averaged = numbers('averaged', state.averaged, WEIGHT_COUNT);
    this.momentum = numbers('momentum', state.momentum, WEIGHT_COUNT);
    this.variance = numbers('variance', state.variance, WEIGHT_COUNT);
    this.critic = new Critic(numbers('critic', state.critic, CRITIC_SIZE));
    this.practice = new Practice(this.weights, this.critic);
  }

  /** Rounds played so far. */
  get rounds(): number {
    return this.played;
  }

  /** Plays whole batches until at least `rounds` have been played in all. */
  trainTo(rounds: number): void {
    while (this.played < rounds) this.trainBatch();
  }

  /** The averaged weights, ready for a persona's `scorer`. */
  scorer(): ScorerWeights {
    return encodeScorer(this.averaged);
  }

  state(): TrainingState {
    return {
      batches: this.batches,
      rounds: this.played,
      weights: [...this.weights],
      averaged: [...this.averaged],
      momentum: [...this.momentum],
      variance: [...this.variance],
      critic: [...this.critic.chances],
    };
  }

  private trainBatch(): void {
    const { plan, practice } = this;
    const progress = Math.min(1, this.played / plan.rounds);
    const annealed = Math.min(1, progress / ANNEALING_SPAN);
    practice.entropy = FIRST_ENTROPY * (plan.entropy / FIRST_ENTROPY) ** annealed;
    const random = seededRandom(plan.seed, this.batches);
    let rounds = 0;
    while (rounds < BATCH_ROUNDS) {
      rounds += practice.play(drawLesson(random), `${plan.seed}/${this.played + rounds}`, random);
    }
    this.batches++;
    this.played += rounds;
    this.climb(FIRST_RATE + (LAST_RATE - FIRST_RATE) * progress);
  }

  private climb(rate: number): void {
    const { weights, averaged, momentum, variance, batches } = this;
    const { gradient } = this.practice.backprop;
    const step =
      (rate * Math.sqrt(1 - VARIANCE_DECAY ** batches)) / (1 - MOMENTUM_DECAY ** batches);
    const blend = Math.min(
      1,
      Math.max(5 / batches, BATCH_ROUNDS / (AVERAGING_SPAN * this.plan.rounds)),
    );
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      const slope = gradient[at] ?? 0;
      const mean = MOMENTUM_DECAY * (momentum[at] ?? 0) + (1 - MOMENTUM_DECAY) * slope;
      const square = VARIANCE_DECAY * (variance[at] ?? 0) + (1 - VARIANCE_DECAY) * slope * slope;
      const weight =
        (weights[at] ?? 0) * (1 - rate * WEIGHT_DECAY) + (step * mean) / (Math.sqrt(square) + 1e-6);
      momentum[at] = mean;
      variance[at] = square;
      weights[at] = weight;
      averaged[at] = (averaged[at] ?? 0) * (1 - blend) + blend * weight;
    }
    gradient.fill(0);
  }
}
