import {
  type Bid,
  type CallType,
  diceInPlay,
  formatBid,
  LiarsDiceError,
  legalBids,
  legalCalls,
  type Table,
} from '@liars-dice/rules';
import { afterBid } from '../../position/position';
import { callWorth } from '../../ranges/call-worth';
import { type HandSpace, handSpace } from '../../ranges/hand-space';
import { addTo, dot, sum, zeros } from '../../ranges/numbers';
import { oddsTable } from '../../ranges/odds-table';
import type { Range } from '../../ranges/range';
import type { Policy } from '../policy';
import { type Branch, branchesOf } from './branches';
import { type FirstMove, type ReadLine, weighLines } from './lines';

/** What the reader leaves untried. Any pruning makes its figure a lower bound. */
export interface Pruning {
  /** It tries only raises that hold at least this often with no dice seen. */
  readonly rarestRaise: number;
  /** It simply calls on a line that the bot reaches less often than this, doubled for each bid. */
  readonly rarestLine: number;
}

/**
 * `exact` prunes nothing, `standard` gives the published figures, `fine` follows lines ten times
 * rarer, and `coarse` is several times quicker.
 */
export const PRUNING: Readonly<Record<'exact' | 'fine' | 'standard' | 'coarse', Pruning>> =
  Object.freeze({
    exact: { rarestRaise: 0, rarestLine: 0 },
    fine: { rarestRaise: 0.01, rarestLine: 0.0001 },
    standard: { rarestRaise: 0.01, rarestLine: 0.001 },
    coarse: { rarestRaise: 0.05, rarestLine: 0.005 },
  });

/** One heads-up round to read. */
export interface ReaderTask {
  readonly policy: Policy;
  /** A two-seat table between rounds, with any dice. Its history is what the bot knows of the reader. */
  readonly table: Table;
  readonly botSeat: 0 | 1;
  readonly botOpens: boolean;
  readonly pruning: Pruning;
  /** Called with the share of the work done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

/**
 * Walks the public tree of bids. `reach` is the chance that the bot holds each hand and has bid
 * as it did; each step returns, for each of the reader's hands, how much of that the reader wins.
 */
class Reading {
  readonly readerHands: HandSpace;
  readonly firstMoves: FirstMove[] = [];
  private readonly task: ReaderTask;
  private readonly readerSeat: number;

  constructor(task: ReaderTask) {
    const { rules, diceCounts } = task.table;
    this.task = task;
    this.readerSeat = 1 - task.botSeat;
    this.readerHands = handSpace(rules, diceCounts[this.readerSeat] ?? 0);
  }

  botTurn(table: Table, reach: Range): number[] {
    const wins = this.nothing();
    const branches = branchesOf(this.task.policy, table, reach);
    branches.forEach((branch, index) => {
      const won = this.follow(table, branch);
      addTo(wins, won);
      if (table.bids.length <= 1) this.firstMoves.push({ table, ...branch, won });
      if (table.bids.length === 0) this.task.onProgress?.((index + 1) / branches.length);
    });
    return wins;
  }

  readerTurn(table: Table, reach: Range): number[] {
    const { rarestLine, rarestRaise } = this.task.pruning;
    const opening = table.bids.length === 0;
    const best = this.nothing();
    const consider = (won: readonly number[]): void => {
      for (let hand = 0; hand < best.length; hand++) {
        if ((won[hand] ?? 0) > (best[hand] ?? 0)) best[hand] = won[hand] ?? 0;
      }
    };
    for (const call of legalCalls(table)) consider(this.showdown(table, call, reach));
    if (!opening && sum(reach.weights) < rarestLine * 2 ** table.bids.length) return best;
    const isLikely = ({ quantity, wild }: Bid): boolean =>
      oddsTable(table.rules, diceInPlay(table), wild).chance(quantity) >= rarestRaise;
    const raises = legalBids(table).filter(isLikely);
    // A custom rule set may allow nothing but long shots, and the opener still has to bid.
    (opening && raises.length === 0 ? legalBids(table) : raises).forEach((bid, index, tried) => {
      consider(this.botTurn(afterBid(table, bid), reach));
      if (opening) this.task.onProgress?.((index + 1) / tried.length);
    });
    return best;
  }

  private follow(table: Table, { move, reach }: Branch): number[] {
    return move.type === 'bid'
      ? this.readerTurn(afterBid(table, move), reach)
      : this.showdown(table, move.type, reach);
  }

  /** The seat to move makes this call. */
  private showdown(table: Table, call: CallType, reach: Range): number[] {
    const { readerSeat } = this;
    const isWin = (lifeChanges: readonly number[]): number =>
      (lifeChanges[readerSeat] ?? 0) < 0 ? 0 : 1;
    const worth = callWorth(table, call, readerSeat, [reach, reach], isWin);
    return this.readerHands.bySlot(table.bids.at(-1) ?? { face: 1, wild: false }, worth);
  }

  private nothing(): number[] {
    return zeros(this.readerHands.hands.length);
  }
}

function openingTable(table: Table, opener: number): Table {
  if (table.lives.length !== 2 || table.phase !== 'rolling') {
    throw new LiarsDiceError('invalid-table', 'The reader needs a two-seat table between rounds.');
  }
  return { ...table, phase: 'bidding', turn: opener };
}

/** `readRound`, with every line that ends in the bot's first move, the costliest to the bot first. */
export function explainReading(task: ReaderTask): { readerWins: number; lines: ReadLine[] } {
  const table = openingTable(task.table, task.botOpens ? task.botSeat : 1 - task.botSeat);
  const reading = new Reading(task);
  const space = handSpace(table.rules, table.diceCounts[task.botSeat] ?? 0);
  const dealt = { space, weights: space.chances };
  const wins = task.botOpens ? reading.botTurn(table, dealt) : reading.readerTurn(table, dealt);
  const { chances } = reading.readerHands;
  return {
    readerWins: dot(wins, chances),
    lines: weighLines(reading.firstMoves, chances),
  };
}

/**
 * The share of rounds won by the best response to a policy: an opponent who knows how the bot
 * plays every hand, but not which it holds. Average it over who opens; 0.5 is unreadable.
 */
export function readRound(task: ReaderTask): number {
  return explainReading(task).readerWins;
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
      const following = known.get(key) ?? countFrom(afterBid(from, bid));
      known.set(key, following);
      return total + following;
    }, 1);
  return countFrom(openingTable(table, 0));
}
