import { seededRandom, type Table } from '@liars-dice/rules';
import { afterBid, Position } from '../../position/position';
import { callWorth } from '../../ranges/call-worth';
import type { HandSpace } from '../../ranges/hand-space';
import { addTo, sum, zeros } from '../../ranges/numbers';
import { dealtRanges, narrowed, normalised, type Range } from '../../ranges/range';
import { drawOpening } from './curriculum';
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
/** The chance of also following a raise picked at random, by how many such detours led here. */
const DETOURS = [0.5, 0.2];
/** Rounds are longer in a crowd, so each turn gets fewer. */
const CROWD_DETOURS = 0.5;
/** A move decides less in a crowd, so it earns less by hiding a hand. */
const CROWD_ENTROPY = 0.6;
/** The most that a followed raise counts for, however seldom it is drawn. */
const MOST_IMPORTANCE = 16;
/** How far one raise's surprise may move the value that is handed up the line. */
const MOST_BACKED_UP = 2;
/**
 * Added to every hand's chance of a bid. After a bid that no hand makes, the range would otherwise
 * follow noise in the logits, and the reply to it would be learned against nonsense.
 */
const TREMBLE = 0.002;
/** Bounds the workspace. Past it, the critic's word is taken. */
const LONGEST_LINE = 48;

/** By seat and hand, the expected payoff. Only seats that have bid on the way here need one. */
type Values = (number[] | undefined)[];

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
      const onceCalled = ranges.with(seat, narrowed(range, turn.chancesOf(index)));
      for (const other of others) addTo(values[other] ?? [], byHand(other, onceCalled), 1);
    });
    const own = values[seat] ?? [];
    addTo(own, turn.appraise(), 1);

    // Raises are valued by the critic, corrected on those that are followed.
    const raising = sum(turn.moveChances.slice(0, raises));
    const goesOn = raises > 0 && table.bids.length < LONGEST_LINE ? 1 : 0;
    const following = goesOn * Math.min(1, raising / ALWAYS_FOLLOWED);
    const straying = goesOn * (DETOURS[detours] ?? 0) * (players > 2 ? CROWD_DETOURS : 1);
    const corrections: [raise: number, errors: number[], weight: number][] = [];
    const follow = (raise: number, isDetour: boolean): void => {
      const chances = turn.chancesOf(raise);
      for (let hand = 0; hand < chances.length; hand++)
        chances[hand] = (chances[hand] ?? 0) + TREMBLE;
      const after = normalised(narrowed(range, chances));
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
        (turn.moveChances[raise] ?? 0) / Math.max(raising, ALWAYS_FOLLOWED) + straying / raises;
      corrections.push([
        raise,
        turn.judge(raise, below[seat] ?? []),
        Math.min(MOST_IMPORTANCE, 1 / drawn),
      ]);
    };
    if (this.random() < following) follow(this.drawRaise(turn, raises, raising), false);
    if (this.random() < straying) follow(Math.floor(this.random() * raises), true);

    for (const [raise, errors, weight] of corrections) {
      const chances = turn.chancesOf(raise);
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

  private drawRaise({ moveChances }: Turn, raises: number, raising: number): number {
    let left = this.random() * raising;
    let raise = 0;
    for (; raise < raises - 1; raise++) {
      left -= moveChances[raise] ?? 0;
      if (left < 0) break;
    }
    return raise;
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
