// The action abstraction: which of the legal moves a bot considers.
import {
  type Bid,
  diceInPlay,
  FACES,
  legalCalls,
  maximumQuantity,
  minimumQuantity,
  type ResolvedMove,
  standingBid,
  type Table,
  wildChoices,
} from '@liars-dice/rules';
import { BID_KINDS, type BidKind, handSpace, kindIndex } from '../ranges/hand-space';
import { type OddsTable, oddsTable } from '../ranges/odds-table';

/** A kind of bid as the seat to move sees it. */
export interface KindOdds {
  /** By hand, its matching count and its bucket. */
  readonly matching: Uint8Array;
  readonly buckets: Uint8Array;
  /** By bucket, the matching count. */
  readonly counts: readonly number[];
  /** The odds of the other seats' matching count. */
  readonly rivalOdds: OddsTable;
  /** The odds of the whole table's. */
  readonly publicOdds: OddsTable;
}

/** A move that a bot considers. For a call, the bid is the standing one. */
export interface Candidate extends Bid {
  readonly type: 'bid' | 'challenge' | 'exact';
  readonly kind: KindOdds;
  /** How far a raise is above the cheapest of its kind. */
  readonly raiseSize: number;
}

/** The candidates at a table. They depend on the last bid alone, so many states share one list. */
export interface Candidates {
  /** The raises by face, wild before no-wilds, then by quantity; and after them the calls. */
  readonly all: readonly Candidate[];
  /** The cheapest raise of each kind. */
  readonly cheapest: readonly Candidate[];
  readonly challenge: Candidate | undefined;
}

export function bidKey(bid: Bid): number {
  return bid.quantity * BID_KINDS.length + kindIndex(bid);
}

/** A number that tells one seat's moves apart. */
export function moveKey(move: ResolvedMove | Candidate): number {
  switch (move.type) {
    case 'bid':
      return bidKey(move);
    case 'challenge':
      return -1;
    case 'exact':
      return -2;
    case 'double':
      return -3;
    case 'concede':
      return -4;
  }
}

/** A candidate as a move of the engine's. */
export function moveOf({ type, quantity, face, wild }: Candidate, seat: number): ResolvedMove {
  return type === 'bid' ? { type, seat, quantity, face, wild } : { type, seat };
}

function kindOdds(table: Table, { face, wild }: BidKind): KindOdds {
  const { rules, diceCounts, turn } = table;
  const [dice, allDice] = [diceCounts[turn]!, diceInPlay(table)];
  const space = handSpace(rules, dice);
  return {
    matching: space.matching({ face, wild }),
    buckets: space.buckets({ face, wild }),
    counts: space.counts,
    rivalOdds: oddsTable(rules, allDice - dice, wild),
    publicOdds: oddsTable(rules, allDice, wild),
  };
}

/** Any legal move as a candidate, even a jump too long to be listed. To the tree, a double is a challenge. */
export function asCandidate(table: Table, move: ResolvedMove): Candidate {
  const { quantity, face, wild } = move.type === 'bid' ? move : standingBid(table)!;
  const raiseSize = move.type === 'bid' ? quantity - minimumQuantity(table, face, wild)! : 0;
  const type = move.type === 'bid' || move.type === 'exact' ? move.type : 'challenge';
  return { type, quantity, face, wild, kind: kindOdds(table, { face, wild }), raiseSize };
}

/** Of each kind, every raise that is plausible with no dice seen, or else the cheapest; and the calls. */
export function listCandidates(table: Table): Candidates {
  const most = maximumQuantity(table);
  const all: Candidate[] = [];
  for (const face of FACES) {
    for (const wild of wildChoices(table, face)) {
      const least = minimumQuantity(table, face, wild);
      if (least === undefined) continue;
      const kind = kindOdds(table, { face, wild });
      const boldest = Math.max(least, Math.min(most, kind.publicOdds.plausible));
      for (let quantity = least; quantity <= boldest; quantity++) {
        all.push({ type: 'bid', quantity, face, wild, kind, raiseSize: quantity - least });
      }
    }
  }
  const cheapest = all.filter(({ raiseSize }) => raiseSize === 0);
  for (const type of legalCalls(table)) all.push(asCandidate(table, { type, seat: table.turn }));
  return { all, cheapest, challenge: all.find(({ type }) => type === 'challenge') };
}

/**
 * For a hand with this matching count, the chance that a candidate's bid is met or, for the exact
 * call, met exactly. `surplus` is how many more than usual the other dice are believed to give.
 */
export function chanceOf(candidate: Candidate, matching: number, surplus = 0): number {
  const { type, quantity, kind } = candidate;
  return type === 'exact'
    ? kind.rivalOdds.exactly(quantity - matching, surplus)
    : kind.rivalOdds.believed(quantity - matching, surplus);
}

/** The same for one of the hands of the seat to move. */
export function handChance(candidate: Candidate, hand: number, surplus = 0): number {
  return chanceOf(candidate, candidate.kind.matching[hand]!, surplus);
}
