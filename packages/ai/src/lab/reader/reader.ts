import {
  applyBid,
  type Bid,
  diceInPlay,
  formatBid,
  LiarsDiceError,
  legalBids,
  type SeatBid,
  type Table,
} from '@liars-dice/rules';
import { BID_KINDS, bidKind, HandSpace } from '../../ranges/hand-space';
import { oddsTable } from '../../ranges/odds-table';
import type { Policy } from '../baselines';

/** What the reader leaves untried. Any pruning makes its figure a lower bound. */
export interface Pruning {
  /** It tries only raises that hold at least this often with no dice seen. */
  readonly rarestRaise: number;
  /** It simply calls on a line that the bot reaches less often than this, doubled for each bid. */
  readonly rarestLine: number;
}

/** `exact` prunes nothing, `standard` gives the published figures, and `coarse` is several times quicker. */
export const PRUNING: Readonly<Record<'exact' | 'standard' | 'coarse', Pruning>> = Object.freeze({
  exact: { rarestRaise: 0, rarestLine: 0 },
  standard: { rarestRaise: 0.01, rarestLine: 0.001 },
  coarse: { rarestRaise: 0.05, rarestLine: 0.005 },
});

/** One heads-up round to read. */
export interface ReaderTask {
  readonly policy: Policy;
  /** A two-seat table between rounds. Its history is what the bot knows of the reader. */
  readonly table: Table;
  readonly botSeat: 0 | 1;
  readonly botOpens: boolean;
  readonly pruning: Pruning;
  /** Called with the share of the work done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

const MOST_GIVEN = 6;
const CHALLENGE = -1;

interface Branch {
  /** The table after the bot's bid, or `undefined` for its challenge. */
  readonly table: Table | undefined;
  readonly reach: Float64Array;
}

function step(table: Table, bid: Parameters<typeof applyBid>[1]): Table {
  const next = applyBid(table, bid);
  if (next.ok) return next.table;
  throw new LiarsDiceError(
    'illegal-policy',
    `The policy offers an illegal bid. ${next.error.message}`,
  );
}

function sum(values: Float64Array): number {
  return values.reduce((total, value) => total + value, 0);
}

/**
 * Walks the public tree of bids. `reach` is the chance that the bot holds each hand and has bid
 * as it did; each step returns, for each of the reader's hands, how much of that the reader wins.
 */
class Reading {
  readonly botHands: HandSpace;
  readonly readerHands: HandSpace;
  private readonly task: ReaderTask;

  constructor(task: ReaderTask) {
    const { rules, diceCounts } = task.table;
    this.task = task;
    this.botHands = new HandSpace(rules, diceCounts[task.botSeat] ?? 0);
    this.readerHands = new HandSpace(rules, diceCounts[1 - task.botSeat] ?? 0);
  }

  botTurn(table: Table, reach: Float64Array): Float64Array {
    const wins = new Float64Array(this.readerHands.hands.length);
    const branches = [...this.branches(table, reach).values()];
    branches.forEach((branch, index) => {
      const won = branch.table
        ? this.readerTurn(branch.table, branch.reach)
        : this.showdown(table, branch.reach);
      for (let hand = 0; hand < wins.length; hand++)
        wins[hand] = (wins[hand] ?? 0) + (won[hand] ?? 0);
      if (table.bids.length === 0) this.task.onProgress?.((index + 1) / branches.length);
    });
    return wins;
  }

  readerTurn(table: Table, reach: Float64Array): Float64Array {
    const { rarestLine, rarestRaise } = this.task.pruning;
    const opening = table.bids.length === 0;
    const best = opening
      ? new Float64Array(this.readerHands.hands.length)
      : this.showdown(table, reach);
    if (!opening && sum(reach) < rarestLine * 2 ** table.bids.length) return best;
    const dice = diceInPlay(table);
    const raises = legalBids(table).filter(
      ({ quantity, wild }) => oddsTable(table, dice, wild).chance(quantity) >= rarestRaise,
    );
    // A custom rule set may allow nothing but long shots, and the opener still has to bid.
    (opening && raises.length === 0 ? legalBids(table) : raises).forEach((bid, index, tried) => {
      const won = this.botTurn(step(table, bid), reach);
      for (let hand = 0; hand < best.length; hand++)
        best[hand] = Math.max(best[hand] ?? 0, won[hand] ?? 0);
      if (opening) this.task.onProgress?.((index + 1) / tried.length);
    });
    return best;
  }

  /** Splits `reach` among the bot's moves. */
  private branches(table: Table, reach: Float64Array): Map<number, Branch> {
    const branches = new Map<number, Branch>();
    this.botHands.hands.forEach((hand, index) => {
      const held = reach[index] ?? 0;
      if (held === 0) return;
      for (const { action, probability } of this.task.policy({ seat: table.turn, hand, table })) {
        // A bid that leaves `wild` to the rules must join the same bid spelled out.
        const bid = action.type === 'bid' && isSpelledOut(action) ? action : undefined;
        const made = action.type === 'bid' ? (bid ?? standing(step(table, action))) : undefined;
        const key = made ? made.quantity * BID_KINDS + bidKind(made) : CHALLENGE;
        let branch = branches.get(key);
        if (!branch) {
          branch = { table: made && step(table, made), reach: new Float64Array(reach.length) };
          branches.set(key, branch);
        }
        branch.reach[index] = (branch.reach[index] ?? 0) + held * probability;
      }
    });
    return branches;
  }

  /** The seat to move challenges the standing bid. */
  private showdown(table: Table, reach: Float64Array): Float64Array {
    const bid = standing(table);
    const readerBid = bid.seat !== this.task.botSeat;
    const botGives = this.botHands.gives(bid);
    const atLeast = new Float64Array(MOST_GIVEN + 2);
    let straights = 0;
    reach.forEach((chance, hand) => {
      const given = botGives[hand] ?? 0;
      atLeast[given] = (atLeast[given] ?? 0) + chance;
      if (this.botHands.straights[hand]) straights += chance;
    });
    for (let given = MOST_GIVEN; given >= 0; given--)
      atLeast[given] = (atLeast[given] ?? 0) + (atLeast[given + 1] ?? 0);
    const all = atLeast[0] ?? 0;
    const readerGives = this.readerHands.gives(bid);
    return new Float64Array(readerGives.length).map((_, hand) => {
      const needed = Math.min(MOST_GIVEN + 1, Math.max(0, bid.quantity - (readerGives[hand] ?? 0)));
      // Two straights count 0, yet the bidder wins.
      const bidderWins =
        (atLeast[needed] ?? 0) + (this.readerHands.straights[hand] ? straights : 0);
      return readerBid ? bidderWins : all - bidderWins;
    });
  }
}

function isSpelledOut<Given extends Partial<Bid>>(bid: Given): bid is Given & { wild: boolean } {
  return bid.wild === false || (bid.wild === true && bid.face !== 1);
}

function standing(table: Table): SeatBid {
  const bid = table.bids.at(-1);
  if (bid) return bid;
  throw new LiarsDiceError('illegal-policy', 'The policy offers a challenge before any bid.');
}

function openingTable(table: Table, opener: number): Table {
  if (table.lives.length !== 2 || table.phase !== 'rolling') {
    throw new LiarsDiceError('invalid-table', 'The reader needs a two-seat table between rounds.');
  }
  return { ...table, phase: 'bidding', turn: opener };
}

/**
 * The share of rounds won by the best response to a policy: an opponent who knows how the bot
 * plays every hand, but not which it holds. Average it over who opens; 0.5 is unreadable.
 */
export function readRound(task: ReaderTask): number {
  const table = openingTable(task.table, task.botOpens ? task.botSeat : 1 - task.botSeat);
  const reading = new Reading(task);
  const dealt = reading.botHands.chances;
  const wins = task.botOpens ? reading.botTurn(table, dealt) : reading.readerTurn(table, dealt);
  return sum(wins.map((won, hand) => won * (reading.readerHands.chances[hand] ?? 0)));
}

/** `readRound` averaged over who opens, with the bot in seat 0. */
export function readPolicy(policy: Policy, table: Table, pruning: Pruning): number {
  const share = (botOpens: boolean): number =>
    readRound({ policy, table, botSeat: 0, botOpens, pruning });
  return (share(true) + share(false)) / 2;
}

/** How many sequences of bids a round at this table has, which is what an exact reading walks. */
export function countBidSequences(table: Table): number {
  const known = new Map<string, number>();
  const countFrom = (from: Table): number =>
    legalBids(from).reduce((total, bid) => {
      // What may follow depends on the last bid alone.
      const key = formatBid(bid);
      const following = known.get(key) ?? countFrom(step(from, bid));
      known.set(key, following);
      return total + following;
    }, 1);
  return countFrom(openingTable(table, 0));
}
