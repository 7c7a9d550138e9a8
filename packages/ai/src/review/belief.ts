import type { SeatView } from '@liars-dice/projection';
import {
  type Bid,
  type Face,
  handContribution,
  type RecordLabels,
  type SeatBid,
  type Table,
} from '@liars-dice/rules';
import { policy } from '../bot/policy';
import { surplusOf } from '../ranges/bluff';
import { type HandSpace, handSpace, STRAIGHT } from '../ranges/hand-space';
import { afterBid, bidKey, moveKey } from './moves';
import { type SeatModel, seatModel } from './seat-models';

/** For a bid that no persona explains: its chance from an average hand, as one of a few dozen. */
const UNEXPLAINED_BID_CHANCE = 1 / 30;
/** Each matching die above the average makes such a bid this many times likelier. */
const UNEXPLAINED_BID_EVIDENCE = 1.6;

/** The hands that one seat might hold, and the chance of each. */
interface Range {
  readonly space: HandSpace;
  readonly chances: readonly number[];
}

/** The chance that a seat with this hand makes this bid. Never 0, so no bid rules out every hand. */
function likelihood(view: SeatView, bid: SeatBid, { personas, doubt }: SeatModel): number {
  const key = bidKey(bid);
  let explained = 0;
  for (const persona of personas) {
    const choice = policy(view, persona).find(({ action }) => moveKey(action) === key);
    explained += (choice?.probability ?? 0) / personas.length;
  }
  const held = handContribution(view.table.rules, view.hand, bid).count;
  const unexplained =
    UNEXPLAINED_BID_CHANCE *
    UNEXPLAINED_BID_EVIDENCE ** surplusOf(held, view.hand.length, bid.wild);
  return (1 - doubt) * explained + doubt * unexplained;
}

/** Bayes' rule over one rival's bids of this round. */
function readRange(table: Table, seat: number, model: SeatModel): Range {
  const space = handSpace(table.rules, table.diceCounts[seat] ?? 0);
  let chances = space.chances;
  let then: Table = { ...table, bids: [], turn: table.bids[0]?.seat ?? table.turn };
  for (const bid of table.bids) {
    if (bid.seat === seat) {
      const weights = chances.map(
        (chance, index) =>
          chance * likelihood({ seat, hand: space.hands[index] ?? [], table: then }, bid, model),
      );
      const total = weights.reduce((sum, weight) => sum + weight);
      chances = weights.map((weight) => weight / total);
    }
    then = afterBid(then, bid);
  }
  return { space, chances };
}

function drawHand({ space, chances }: Range, draw: number): readonly Face[] {
  let left = draw;
  let index = 0;
  for (; index < chances.length - 1; index++) {
    left -= chances[index] ?? 0;
    if (left < 0) break;
  }
  return space.hands[index] ?? [];
}

/**
 * What one seat can infer of the other cups from a view. Each rival bids from its own dice and
 * the public table, so the rivals' hands stay independent of one another.
 */
export class Belief {
  /** By seat. The viewer has none. */
  private readonly ranges: readonly (Range | undefined)[];

  constructor(
    private readonly view: SeatView,
    labels: RecordLabels,
  ) {
    this.ranges = view.table.diceCounts.map((_, seat) =>
      seat === view.seat ? undefined : readRange(view.table, seat, seatModel(labels, seat)),
    );
  }

  /** Every seat's dice: the viewer's own, and the rivals' in line with their bids. */
  deal(random: () => number): (readonly Face[])[] {
    return this.ranges.map((range) => (range ? drawHand(range, random()) : this.view.hand));
  }

  /** The exact chance that a bid's count is met. */
  holds(bid: Bid): number {
    return this.countIsMet(bid, this.ranges);
  }

  /** The exact chance that the viewer loses by calling this bid, two straights included. */
  callLoses(bid: SeatBid): number {
    const { table, hand } = this.view;
    const bidder = this.ranges[bid.seat];
    if (!bidder || handContribution(table.rules, hand, bid).special !== 'straight') {
      return this.holds(bid);
    }
    const { space, chances } = bidder;
    const others = chances.map((chance, index) =>
      space.slots(bid)[index] === STRAIGHT ? 0 : chance,
    );
    const straight = 1 - others.reduce((sum, chance) => sum + chance);
    return straight + this.countIsMet(bid, this.ranges.with(bid.seat, { space, chances: others }));
  }

  private countIsMet(bid: Bid, ranges: readonly (Range | undefined)[]): number {
    const needed =
      bid.quantity - handContribution(this.view.table.rules, this.view.hand, bid).count;
    let byCount = [1];
    for (const range of ranges) {
      if (!range) continue;
      const gives = range.space.gives(bid);
      const sum = new Array<number>(byCount.length + Math.max(...gives)).fill(0);
      gives.forEach((given, index) => {
        byCount.forEach((chance, count) => {
          sum[count + given] = (sum[count + given] ?? 0) + chance * (range.chances[index] ?? 0);
        });
      });
      byCount = sum;
    }
    const met = byCount.slice(Math.max(0, needed)).reduce((sum, chance) => sum + chance, 0);
    return Math.min(1, met);
  }
}
