import { seededRandom, type Table } from '@liars-dice/rules';
import { afterBid, Position } from '../../position/position';
import { callWorth } from '../../ranges/call-worth';
import type { HandSpace } from '../../ranges/hand-space';
import { addTo, sum, zeros } from '../../ranges/numbers';
import { dealtRanges, narrowed, normalised, type Range } from '../../ranges/range';
import { drawOpening } from './curriculum';
import type { GridPolicy } from './grid-policy';
import { HandColumns, HandGrid } from './hand-grid';
import { LearnerNetwork } from './learner-network';
import { type Learner, Turn } from './turn';
import { threadWorkspace } from './workspace';

/** A part of a batch, which any thread can practise. */
export interface Drill {
  readonly seed: string;
  readonly batch: number;
  readonly part: number;
  readonly rounds: number;
  /** The entropy bonus, for payoffs that differ by 1. */
  readonly entropy: number;
  readonly weights: Float32Array;
  readonly slowWeights: Float32Array;
}

/** A line that goes on at least this often is always followed, and a rarer one now and then. */
const ALWAYS_FOLLOWED = 0.7;
/** The chance of also following a raise that the policy may never make, by how many such detours led here. */
const DETOURS = [0.5, 0.2];
/** Rounds are longer in a crowd, so each turn gets fewer. */
const CROWD_DETOURS = 0.3;
/** A move decides less in a crowd, so it earns less by hiding a hand. */
const CROWD_ENTROPY = 0.45;
/** The most that a followed raise counts for, however seldom it is drawn. */
const MOST_IMPORTANCE = 16;
/** How far one raise's surprise may move the value that is handed up the line. */
const MOST_BACKED_UP = 2;
/** Of detours, the share that goes where a greedy rival might. The rest go anywhere. */
const GREEDY_DETOURS = 0.7;
/**
 * Every bid is taken to be made this much more often than the policy makes it: by the hands that it
 * tempts, and a little by any. The reply to a rare bid is then learned against those who would gain
 * by it, and not against noise in the logits.
 */
const GREEDY_TREMBLE = 0.005;
const EVEN_TREMBLE = 0.0002;
/** Bounds the workspace. Past it, the critic's word is taken. */
const LONGEST_LINE = 48;

/** By seat and hand, the expected payoff. Only seats that have bid on the way here need one. */
type Values = (number[] | undefined)[];

/** By hand, the chance of a bid as the other seats take it to be. */
function withTrembles(policy: GridPolicy, greedy: GridPolicy, raise: number): number[] {
  const chances = policy.chancesOf(raise);
  addTo(
    chances,
    greedy.chancesOf(raise),
    GREEDY_TREMBLE / ((greedy.moveChances[raise] ?? 0) + 1e-9),
  );
  addTo(chances, zeros(chances.length).fill(EVEN_TREMBLE));
  return chances;
}

/** By raise, its share of the detours. The root spreads them over all that tempt at all. */
function detourShares({ moveChances }: GridPolicy, raises: number): number[] {
  const roots = moveChances.slice(0, raises).map((chance) => Math.sqrt(chance) + 1e-9);
  const total = sum(roots);
  return roots.map((root) => (GREEDY_DETOURS * root) / total + (1 - GREEDY_DETOURS) / raises);
}

/** Self-play on whole ranges. No dice are rolled: a line of bids is drawn, and every hand learns from it. */
class Practice {
  readonly learner: Learner;
  random: () => number = () => 0;
  entropy = 0;
  private readonly columns = new Map<HandSpace, HandColumns>();

  constructor() {
    const workspace = threadWorkspace();
    this.learner = {
      workspace,
      network: new LearnerNetwork(workspace),
      slow: new LearnerNetwork(workspace),
    };
  }

  walk(table: Table, ranges: readonly Range[], asking: readonly number[], detours: number): Values {
    return this.learner.workspace.scoped(() => this.takeTurn(table, ranges, asking, detours));
  }

  private gridFor(position: Position): HandGrid {
    const { workspace } = this.learner;
    const columns = this.columns.get(position.space) ?? new HandColumns(workspace, position.space);
    this.columns.set(position.space, columns);
    return new HandGrid(workspace, position, columns);
  }

  private takeTurn(
    table: Table,
    ranges: readonly Range[],
    asking: readonly number[],
    detours: number,
  ): Values {
    const position = new Position(table);
    const { seat, candidates, space, players } = position;
    const range = ranges[seat] ?? { space, weights: space.chances };
    const turn = new Turn(this.learner, position, this.gridFor(position), range);
    const { policy } = turn;
    const others = asking.filter((other) => other !== seat);
    const values: Values = ranges.map(({ weights }, at) =>
      at === seat || others.includes(at) ? zeros(weights.length) : undefined,
    );

    // A call is valued exactly, for the caller and for everyone who is asking.
    let raises = 0;
    candidates.forEach((candidate, index) => {
      const { type } = candidate;
      if (type === 'bid') {
        raises++;
        return;
      }
      const byHand = (at: number, held: readonly Range[]): number[] =>
        held[at]?.space.bySlot(candidate, callWorth(table, type, at, held)) ?? [];
      const own = byHand(seat, ranges);
      turn.judge(index, own);
      turn.valuesOf(index).set(own);
      if (others.length === 0) return;
      const onceCalled = ranges.with(seat, narrowed(range, policy.chancesOf(index)));
      for (const other of others) addTo(values[other] ?? [], byHand(other, onceCalled), 1);
    });
    const own = values[seat] ?? [];
    addTo(own, turn.appraise(), 1);

    // Raises are valued by the critic, corrected on those that are followed.
    const raising = sum(policy.moveChances.slice(0, raises));
    const goesOn = raises > 0 && table.bids.length < LONGEST_LINE ? 1 : 0;
    const following = goesOn * Math.min(1, raising / ALWAYS_FOLLOWED);
    const straying = goesOn * (DETOURS[detours] ?? 0) * (players > 2 ? CROWD_DETOURS : 1);
    const greedy = turn.greedy();
    const detourChances = detourShares(greedy, raises);
    const corrections: [raise: number, errors: number[], weight: number][] = [];
    const follow = (raise: number, isDetour: boolean): void => {
      const after = normalised(narrowed(range, withTrembles(policy, greedy, raise)));
      const below = this.walk(
        afterBid(table, candidates[raise] ?? {}),
        ranges.with(seat, after),
        isDetour ? [seat] : [...others, seat],
        detours + Number(isDetour),
      );
      if (!isDetour) {
        for (const other of others) {
          addTo(values[other] ?? [], below[other] ?? [], raising / following);
        }
      }
      const drawn =
        (policy.moveChances[raise] ?? 0) / Math.max(raising, ALWAYS_FOLLOWED) +
        straying * (detourChances[raise] ?? 0);
      corrections.push([
        raise,
        turn.judge(raise, below[seat] ?? []),
        Math.min(MOST_IMPORTANCE, 1 / drawn),
      ]);
    };
    if (this.random() < following) follow(this.draw(policy.moveChances.slice(0, raises)), false);
    if (this.random() < straying) follow(this.draw(detourChances), true);

    for (const [raise, errors, weight] of corrections) {
      const chances = policy.chancesOf(raise);
      const guesses = turn.valuesOf(raise);
      for (let hand = 0; hand < errors.length; hand++) {
        const error = errors[hand] ?? 0;
        guesses[hand] = (guesses[hand] ?? 0) + weight * error;
        own[hand] =
          (own[hand] ?? 0) + Math.min(MOST_BACKED_UP, weight * (chances[hand] ?? 0)) * error;
      }
    }
    turn.learn(this.entropy * (players > 2 ? CROWD_ENTROPY : 1));
    return values;
  }

  private draw(weights: readonly number[]): number {
    let left = this.random() * sum(weights);
    let index = 0;
    for (; index < weights.length - 1; index++) {
      left -= weights[index] ?? 0;
      if (left < 0) break;
    }
    return index;
  }
}

/** One for each thread, since its memory is large. A drill overwrites all of it that it reads. */
let practice: Practice | undefined;

/** Plays a drill's rounds, and returns their gradient. It depends on the drill alone. */
export function practise(drill: Drill): Float32Array {
  practice ??= new Practice();
  const { network, slow } = practice.learner;
  network.weights.values.set(drill.weights);
  slow.weights.values.set(drill.slowWeights);
  network.gradient.values.fill(0);
  practice.random = seededRandom(drill.seed, drill.batch, drill.part);
  practice.entropy = drill.entropy;
  for (let round = 0; round < drill.rounds; round++) {
    const table = drawOpening(practice.random);
    practice.walk(table, dealtRanges(table), [], 0);
  }
  return network.gradient.values.slice();
}
