import type { SeatView } from '@liars-dice/projection';
import { type Move, playersIn, type ResolvedMove, seededRandom } from '@liars-dice/rules';
import { moveKey, Position } from '../position/position';
import { leadOf, type Payoff } from '../ranges/call-worth';
import type { Range } from '../ranges/range';
import { average, varianceOfAverage } from '../statistics/interval';
import { BalancedPlay } from './balanced';
import { asChance, chanceItHolds } from './belief';
import { callValue, walkRound } from './walk';

/** One move, and how the round is likely to end after it. */
export interface MoveOption {
  readonly move: Move;
  /** The chance of losing a life in this round. */
  readonly risk: number;
  /**
   * `risk`, set against what exact calls win: a life regained, and rivals' losses. Moves are
   * graded by it. It is 1 for a lost challenge, 0 for a won one, and `risk` where no call is exact.
   */
  readonly netRisk: number;
  /** The standard error of `netRisk`: 0 for a call, which is computed exactly. */
  readonly error: number;
}

/** How hard to look at a raise: independent walks, whose scatter gives the error, of so many lines. */
export interface Effort {
  readonly walks: number;
  readonly lines: number;
}

const FAVOURITES = 2;

function bestOf<Item>(
  items: readonly Item[],
  merit: (item: Item) => number,
  count: number,
): Item[] {
  return items
    .map((item) => ({ item, merit: merit(item) }))
    .sort((a, b) => b.merit - a.merit)
    .slice(0, count)
    .map(({ item }) => item);
}

/** The moves open to a seat, valued on what it can know. */
export class Options {
  private readonly play: BalancedPlay;
  private readonly view: SeatView;
  private readonly ranges: readonly Range[];
  /** The risk and, where it can differ, the net risk. */
  private readonly payoffs: readonly Payoff[];

  constructor(view: SeatView, ranges: readonly Range[]) {
    const { table, seat } = view;
    this.play = new BalancedPlay(table);
    this.view = view;
    this.ranges = ranges;
    const [lead, players] = [leadOf(table, seat), playersIn(table)];
    const risk: Payoff = (changes) => ((changes[seat] ?? 0) < 0 ? 1 : 0);
    const netRisk: Payoff = (changes) => 1 / players - lead(changes);
    this.payoffs = table.rules.exactCall ? [risk, netRisk] : [risk];
  }

  /** The moves worth a trial: balanced play's favourite raises, the likeliest of the rest, and the calls. */
  contenders(): ResolvedMove[] {
    const position = new Position(this.view.table);
    const { candidates, cheapest } = position;
    const chances = this.play.chances(position.space.indexOf(this.view.hand));
    const favourites = bestOf(
      candidates.filter(({ type }) => type === 'bid'),
      (raise) => chances[candidates.indexOf(raise)] ?? 0,
      FAVOURITES,
    );
    const likeliest = bestOf(
      cheapest.filter((raise) => !favourites.includes(raise)),
      (raise) => chanceItHolds(raise, this.ranges),
      1,
    );
    const calls = candidates.filter(({ type }) => type !== 'bid');
    return [...favourites, ...likeliest, ...calls].map((move) => position.moveOf(move));
  }

  /** A move's figures. They depend on the view and the effort, and on nothing asked before. */
  weigh(move: ResolvedMove, effort: Effort): MoveOption {
    const samples = this.sample(move, effort);
    const risk = asChance(average(samples.map(([first = 0]) => first)));
    const netRisks = samples.map((values) => values.at(-1) ?? 0);
    return {
      move,
      risk,
      netRisk: this.payoffs.length > 1 ? average(netRisks) : risk,
      error: samples.length > 1 ? Math.sqrt(varianceOfAverage(netRisks)) : 0,
    };
  }

  private sample(move: ResolvedMove, { walks, lines }: Effort): number[][] {
    const { ranges, payoffs } = this;
    const { table, hand } = this.view;
    switch (move.type) {
      case 'challenge':
      case 'exact':
        return [payoffs.map((payoff) => callValue(table, move.type, ranges, payoff))];
      case 'bid': {
        const seed = JSON.stringify([hand.toSorted(), table.bids, table.lives]);
        const random = seededRandom(seed, moveKey(move));
        return Array.from({ length: walks }, () =>
          walkRound(this.play.after(move), ranges, { payoffs, lines, random }),
        );
      }
    }
  }
}
