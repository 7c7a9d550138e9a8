import {
  applyBid,
  type Bid,
  diceInPlay,
  FACES,
  LiarsDiceError,
  legalCalls,
  maximumQuantity,
  minimumQuantity,
  nextSeat,
  playersIn,
  type ResolvedMove,
  type SeatBid,
  standingBid,
  type Table,
  wildChoices,
} from '@liars-dice/rules';
import {
  BID_KINDS,
  type BidKind,
  type HandSpace,
  handSpace,
  kindIndex,
} from '../ranges/hand-space';
import { type OddsTable, oddsTable } from '../ranges/odds-table';

/** A kind of bid as the seat to act sees it. */
export interface Suit extends BidKind {
  /** By hand, what it gives. */
  readonly gives: Uint8Array;
  /** The odds of what the other seats' dice give. */
  readonly rivalOdds: OddsTable;
  /** The odds of what all the dice give. */
  readonly publicOdds: OddsTable;
}

/** A move that a bot considers. For a call, the bid is the standing one. */
export interface Candidate extends Bid {
  readonly type: ResolvedMove['type'];
  readonly suit: Suit;
  /** How far a raise is above the cheapest in its suit. */
  readonly rung: number;
}

/** The table after a bid. Throws a `LiarsDiceError` if the bid is illegal. */
export function afterBid(table: Table, bid: Parameters<typeof applyBid>[1]): Table {
  const next = applyBid(table, bid);
  if (next.ok) return next.table;
  throw new LiarsDiceError(next.error.code, next.error.message);
}

/** A number that tells one seat's moves apart. */
export function moveKey(move: ResolvedMove | Candidate): number {
  switch (move.type) {
    case 'bid':
      return move.quantity * BID_KINDS + kindIndex(move);
    case 'challenge':
      return -1;
    case 'exact':
      return -2;
  }
}

/** A point in the bidding, with the moves worth considering. It is public: no hand is part of it. */
export class Position {
  readonly table: Table;
  readonly seat: number;
  readonly next: number;
  readonly players: number;
  /** How many dice the seat to act holds, and the hands that they might be. */
  readonly dice: number;
  readonly space: HandSpace;
  readonly standing: SeatBid | undefined;
  /** The raises by face, wild before no-wilds, then by quantity; and after them the calls. */
  readonly candidates: readonly Candidate[];
  /** The cheapest raise in each suit. */
  readonly cheapest: readonly Candidate[];
  private readonly allDice: number;

  constructor(table: Table) {
    this.table = table;
    this.seat = table.turn;
    this.next = nextSeat(table, table.turn);
    this.players = playersIn(table);
    this.allDice = diceInPlay(table);
    this.dice = table.diceCounts[table.turn] ?? 0;
    this.space = handSpace(table.rules, this.dice);
    this.standing = standingBid(table);
    const raises = this.listRaises();
    this.cheapest = raises.filter(({ rung }) => rung === 0);
    this.candidates = raises.concat(this.listCalls());
  }

  suitOf({ face, wild }: BidKind): Suit {
    const { rules } = this.table;
    return {
      face,
      wild,
      gives: this.space.gives({ face, wild }),
      rivalOdds: oddsTable(rules, this.allDice - this.dice, wild),
      publicOdds: oddsTable(rules, this.allDice, wild),
    };
  }

  moveOf({ type, quantity, face, wild }: Candidate): ResolvedMove {
    const { seat } = this;
    return type === 'bid' ? { type, seat, quantity, face, wild } : { type, seat };
  }

  /** Where a move is among the candidates, or -1 for a jump too long to be one. */
  indexOf(move: ResolvedMove): number {
    const key = moveKey(move);
    return this.candidates.findIndex((candidate) => moveKey(candidate) === key);
  }

  /** Whether a hand that gives `held` is sure to lose by this candidate, and has another. */
  rulesOut(candidate: Candidate, held: number): boolean {
    switch (candidate.type) {
      case 'bid':
        return false;
      case 'challenge':
        return held >= candidate.quantity && this.cheapest.length > 0;
      case 'exact':
        return chanceOf(candidate, held) === 0;
    }
  }

  /** In each suit, from the cheapest raise up to the boldest that is plausible with no dice seen. */
  private listRaises(): Candidate[] {
    const { table } = this;
    const most = maximumQuantity(table);
    const raises: Candidate[] = [];
    for (const face of FACES) {
      for (const wild of wildChoices(table, face)) {
        const least = minimumQuantity(table, face, wild);
        if (least === undefined) continue;
        const suit = this.suitOf({ face, wild });
        const boldest = Math.max(least, Math.min(most, suit.publicOdds.plausible));
        for (let quantity = least; quantity <= boldest; quantity++) {
          raises.push({ type: 'bid', quantity, face, wild, suit, rung: quantity - least });
        }
      }
    }
    return raises;
  }

  private listCalls(): Candidate[] {
    if (!this.standing) return [];
    const { quantity, face, wild } = this.standing;
    const suit = this.suitOf(this.standing);
    return legalCalls(this.table).map((type) => ({ type, quantity, face, wild, suit, rung: 0 }));
  }
}

/**
 * For a hand that gives `held`, the chance that a candidate's bid is met or, for the exact call,
 * met exactly. `surplus` is how many more than usual the other dice are believed to give.
 */
export function chanceOf({ type, quantity, suit }: Candidate, held: number, surplus = 0): number {
  return type === 'exact'
    ? suit.rivalOdds.exactly(quantity - held, surplus)
    : suit.rivalOdds.believed(quantity - held, surplus);
}
