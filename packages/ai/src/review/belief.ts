import type { SeatView } from '@liars-dice/projection';
import { type Bid, judgeCall, type RecordLabels, type Table } from '@liars-dice/rules';
import { type WholePolicy, wholePolicyOf } from '../bot/policy';
import { TIER_NAMES, TIERS } from '../personas/tiers';
import { movesSoFar } from '../position/past';
import { moveKey } from '../position/position';
import { surplusOf } from '../ranges/bluff';
import { handSpace } from '../ranges/hand-space';
import { sum, zeros } from '../ranges/numbers';
import {
  dealtRanges,
  narrowed,
  noHands,
  normalised,
  type Range,
  slotWeights,
  withHand,
} from '../ranges/range';
import { amongStrangers } from './balanced';
import { recordedBot } from './recorded-bot';
import { knownRange } from './walk';

const DOUBT_OF_A_KNOWN_BOT = 0.001;
const DOUBT_OF_A_STRANGER = 0.2;
/** For a bid that no persona explains: its chance from an average hand, as one of a few dozen. */
const UNEXPLAINED_BID_CHANCE = 1 / 30;
/** Each matching die above the average makes such a bid this many times likelier. */
const UNEXPLAINED_BID_EVIDENCE = 1.6;

/** How a seat is taken to have chosen its bids. */
interface SeatModel {
  /** It played by one of these, each as likely as the next. */
  readonly policies: readonly ((table: Table) => WholePolicy)[];
  /** The share of its bids that none of them explains. */
  readonly doubt: number;
}

function seatModel(labels: RecordLabels, seat: number): SeatModel {
  const bot = recordedBot(labels, seat);
  return {
    policies: bot
      ? [wholePolicyOf(bot.persona, bot.memories)]
      : TIER_NAMES.map((tier) => amongStrangers(TIERS[tier])),
    doubt: bot?.playsAsRecorded ? DOUBT_OF_A_KNOWN_BOT : DOUBT_OF_A_STRANGER,
  };
}

/** By hand, the chance that the seat to act makes this bid. Never 0, so no bid rules out every hand. */
function likelihoods(table: Table, bid: Bid, { policies, doubt }: SeatModel): number[] {
  const dice = table.diceCounts[table.turn] ?? 0;
  const gives = handSpace(table.rules, dice).gives(bid);
  const key = moveKey({ ...bid, type: 'bid', seat: table.turn });
  const byHand = zeros(gives.length);
  gives.forEach((held, hand) => {
    const evidence = UNEXPLAINED_BID_EVIDENCE ** surplusOf(held, dice, bid.wild);
    byHand[hand] = doubt * UNEXPLAINED_BID_CHANCE * evidence;
  });
  for (const policyAt of policies) {
    const { moves, chances } = policyAt(table);
    const made = moves.findIndex((move) => moveKey(move) === key);
    if (made < 0) continue;
    for (const hand of gives.keys()) {
      const explained = (chances(hand)[made] ?? 0) / policies.length;
      byHand[hand] = (byHand[hand] ?? 0) + (1 - doubt) * explained;
    }
  }
  return byHand;
}

/** What the bids of one match say of the cups. It reads each bid once, however often it is asked. */
export class Belief {
  private readonly modelOf: (seat: number) => SeatModel;
  private readonly models: SeatModel[] = [];
  private readonly readBids = new Map<string, readonly number[]>();

  private constructor(modelOf: (seat: number) => SeatModel) {
    this.modelOf = modelOf;
  }

  /** Reads each bot as the labels tell of it, and anyone else as a person. */
  static of(labels: RecordLabels): Belief {
    return new Belief((seat) => seatModel(labels, seat));
  }

  /** Reads everyone as a balanced player. */
  static inBalance(): Belief {
    const policies = [amongStrangers(TIERS.hard)];
    return new Belief(() => ({ policies, doubt: DOUBT_OF_A_STRANGER }));
  }

  /** By seat, the hands weighed by Bayes' rule over its bids. The `unread` seat's stay as dealt. */
  rangesAt(table: Table, unread?: number): Range[] {
    const ranges = dealtRanges(table);
    for (const { table: then, move } of movesSoFar(table)) {
      const range = ranges[move.seat];
      if (move.type !== 'bid' || move.seat === unread || !range) continue;
      ranges[move.seat] = normalised(narrowed(range, this.read(then, move)));
    }
    return ranges;
  }

  /** The same for one who knows their own hand. */
  rangesFor({ table, seat, hand }: SeatView): Range[] {
    return this.rangesAt(table, seat).with(seat, knownRange(table, hand));
  }

  private read(table: Table, bid: Bid): readonly number[] {
    const key = `${table.round}/${table.bids.length}`;
    const model = this.models[table.turn] ?? this.modelOf(table.turn);
    const byHand = this.readBids.get(key) ?? likelihoods(table, bid, model);
    this.models[table.turn] = model;
    this.readBids.set(key, byHand);
    return byHand;
  }
}

/** A sum of chances can stray from 0 to 1 by rounding, and an estimate by sampling. */
export const asChance = (value: number): number => Math.min(1, Math.max(0, value));

/** The exact chance that the cups hold enough for a bid. */
export function chanceItHolds(bid: Bid, ranges: readonly Range[]): number {
  const byCount = ranges.map((range) => slotWeights(range, bid)).reduce(withHand, noHands());
  const holds = (count: number): boolean =>
    judgeCall('challenge', bid, count, false) === 'bid-held';
  return asChance(sum(byCount.filter((_, count) => holds(count))));
}
