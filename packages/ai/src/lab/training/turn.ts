import type { Position } from '../../position/position';
import { addTo, zeros } from '../../ranges/numbers';
import type { Range } from '../../ranges/range';
import { OUTPUT } from '../../scorer/network';
import { GridPolicy } from './grid-policy';
import type { HandGrid } from './hand-grid';
import {
  type Activations,
  CRITIC,
  type Inputs,
  inputsOf,
  type LearnerNetwork,
} from './learner-network';
import { type Block, listOf, type Workspace, write } from './workspace';

/** The penalty on the log ratio to the slow copy. Without it, self-play goes round in circles. */
const ANCHOR = 0.1;
/** A move rarer than this has next to no policy gradient, so it is pushed up if the critic likes it. */
const RARE = 0.05;
/** The critic's loss, against the policy's. */
const CRITIC_WEIGHT = 15;
/** The share of each position's weight that goes to hands as dealt, so that unlikely ones learn too. */
const AS_DEALT = 0.15;
/** The temperature at which the critic's values are read as a way to play. */
const GREEDY_TEMPERATURE = 0.1;

/** The network that learns, and the running average of it that it is held near. */
export interface Learner {
  readonly workspace: Workspace;
  readonly network: LearnerNetwork;
  readonly slow: LearnerNetwork;
}

/** One position in training: the policy and the critic's values for every hand, and what they should learn. */
export class Turn {
  readonly policy: GridPolicy;
  /** By hand, how much it counts. */
  private readonly weights: readonly number[];
  private readonly learner: Learner;
  private readonly grid: HandGrid;
  private readonly inputs: Inputs;
  private readonly activations: Activations;
  private readonly logits: Block;
  private readonly values: Block;
  private readonly slopes: Block;
  private readonly criticSlopes: Block;
  private readonly judged = new Set<number>();

  constructor(learner: Learner, position: Position, grid: HandGrid, { space, weights }: Range) {
    const { workspace, network } = learner;
    const { rows } = grid;
    this.learner = learner;
    this.grid = grid;
    this.inputs = inputsOf(workspace, position);
    this.activations = network.forward(this.inputs);
    const { second } = this.activations;
    this.logits = grid.ruleOut(grid.lookUp(network.through(OUTPUT, second, rows)));
    this.values = grid.lookUp(network.through(CRITIC, second, rows));
    this.policy = new GridPolicy(workspace, grid, this.logits, weights);
    this.slopes = grid.blank();
    this.criticSlopes = grid.blank();
    const counted = zeros(weights.length);
    addTo(counted, weights, 1 - AS_DEALT);
    addTo(counted, space.chances, AS_DEALT);
    this.weights = counted;
  }

  /** By hand, what a candidate is taken to be worth. It may be written to. */
  valuesOf(candidate: number): Float32Array {
    return this.grid.row(this.values, candidate);
  }

  /** Teaches the critic what a candidate turned out to be worth. Returns its error, by hand. */
  judge(candidate: number, worth: readonly number[]): number[] {
    const values = this.valuesOf(candidate);
    const slopes = this.grid.row(this.criticSlopes, candidate);
    const errors = zeros(worth.length);
    for (let hand = 0; hand < worth.length; hand++) {
      const error = (worth[hand] ?? 0) - (values[hand] ?? 0);
      errors[hand] = error;
      slopes[hand] = (slopes[hand] ?? 0) + CRITIC_WEIGHT * (this.weights[hand] ?? 0) * error;
    }
    this.judged.add(candidate);
    return errors;
  }

  /** Each hand's value as the values now stand. Rare moves that beat it are pushed up. */
  appraise(): number[] {
    const { workspace } = this.learner;
    const { values, slopes } = this;
    const { chances } = this.policy;
    const { rows, width } = this.grid;
    const means = workspace.take(width);
    workspace.kernels.expect(means.at, chances.at, values.at, rows, width);
    workspace.kernels.pushRareMoves(slopes.at, chances.at, values.at, means.at, RARE, rows, width);
    return listOf(means.values, 0, this.weights.length);
  }

  /** How a rival would play who went after the moves that the critic likes. */
  greedy(): GridPolicy {
    const { workspace } = this.learner;
    const { grid, values } = this;
    const logits = grid.blank();
    const scale = workspace.take(1);
    scale.values[0] = 1 / GREEDY_TEMPERATURE;
    workspace.kernels.multiply(logits.at, scale.at, 0, 0, values.at, 1, 1, values.values.length);
    return new GridPolicy(workspace, grid, logits, this.weights);
  }

  /** Adds this position's gradient, with the values as they now stand. */
  learn(entropy: number): void {
    const { workspace, network, slow } = this.learner;
    const { grid, inputs, slopes, judged } = this;
    const slowLogits = grid.lookUp(slow.through(OUTPUT, slow.forward(inputs).second, grid.rows));
    const handWeights = workspace.take(grid.width);
    write(handWeights.values, 0, this.weights);
    workspace.kernels.addPolicySlopes(
      slopes.at,
      this.policy.chances.at,
      this.values.at,
      this.logits.at,
      slowLogits.at,
      handWeights.at,
      entropy,
      ANCHOR,
      grid.rows,
      grid.width,
    );
    const ofTables = grid.tableSlopes(slopes, new Array(grid.rows).keys());
    const ofCritic = grid.tableSlopes(this.criticSlopes, judged);
    network.backward(inputs, this.activations, ofTables, ofCritic, judged);
  }
}
