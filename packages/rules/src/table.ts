import type { Face } from './dice';
import type { RuleSet } from './rule-set';

/** A claim of at least `quantity` dice of `face`. A bid on 1s is never wild. */
export interface Bid {
  readonly quantity: number;
  readonly face: Face;
  readonly wild: boolean;
}

/** A bid and the seat that made it. */
export type SeatBid = Bid & { readonly seat: number };

/** What one hand gave to a bid. `special` describes the hand, even when it gave nothing. */
export interface Contribution {
  readonly count: number;
  readonly special: 'straight' | 'five-of-a-kind' | null;
}

/** A move that opens the cups. An open union. */
export type CallType = 'challenge';

/** How a round turned out. An open union. */
export type Verdict = 'bid-held' | 'bid-fell-short' | 'both-straights';

/** A finished round, with every cup open. `call.type` and `verdict` are open unions. */
export interface RoundResult {
  readonly bids: readonly SeatBid[];
  readonly call: { readonly type: CallType; readonly seat: number };
  readonly hands: readonly (readonly Face[])[];
  readonly contributions: readonly Contribution[];
  readonly count: number;
  readonly verdict: Verdict;
  /** By seat: -1 for the loser, otherwise 0. */
  readonly lifeChanges: readonly number[];
  /** By seat, after the round. */
  readonly lives: readonly number[];
}

/** All that is public in a match. Seats count from 0 and keep their index when out. */
export interface Table {
  readonly rules: RuleSet;
  readonly phase: 'rolling' | 'bidding' | 'over';
  /** Counts from 1. Once the match is over, the last round. */
  readonly round: number;
  /** The opener while rolling, the seat to act while bidding, the winner once over. */
  readonly turn: number;
  /** Hearts or dice; 0 is out. */
  readonly lives: readonly number[];
  readonly diceCounts: readonly number[];
  /** This round's bids, oldest first. */
  readonly bids: readonly SeatBid[];
  readonly history: readonly RoundResult[];
  readonly winner: number | null;
}

/** The whole state. `hands` is its only secret, and each is empty outside bidding. */
export interface Match {
  readonly table: Table;
  readonly hands: readonly (readonly Face[])[];
}

/** What a player can do. An open union. An omitted `wild` means what the rules give. */
export type Move =
  | {
      readonly type: 'bid';
      readonly seat: number;
      readonly quantity: number;
      readonly face: Face;
      readonly wild?: boolean;
    }
  | { readonly type: 'challenge'; readonly seat: number };

/** A legal move, with a bid's `wild` filled in. */
export type ResolvedMove =
  ({ readonly type: 'bid' } & SeatBid) | { readonly type: CallType; readonly seat: number };

/** A move or a roll. An open union. A roll has `[]` for each seat that is out. */
export type Action = Move | { readonly type: 'roll'; readonly hands: readonly (readonly Face[])[] };

// The loops below count by index: every move runs them, and `for...of` measured slower.

/** How many players are still in. */
export function playersIn(table: Pick<Table, 'lives'>): number {
  let players = 0;
  const { lives } = table;
  for (let seat = 0; seat < lives.length; seat++) if (lives[seat]) players++;
  return players;
}

/** How many dice are on the table, over all hands. */
export function diceInPlay(table: Table): number {
  let dice = 0;
  const { diceCounts } = table;
  for (let seat = 0; seat < diceCounts.length; seat++) dice += diceCounts[seat] ?? 0;
  return dice;
}

/** The first seat after `seat` that is still in. */
export function nextSeat(table: Pick<Table, 'lives'>, seat: number): number {
  const { lives } = table;
  let next = seat;
  for (let step = 0; step < lives.length; step++) {
    next = next + 1 < lives.length ? next + 1 : 0;
    if (lives[next]) break;
  }
  return next;
}

/** The bid to beat, or `undefined` before the opening. Of a finished round, its last bid. */
export function standingBid({ bids }: Pick<Table, 'bids'>): SeatBid | undefined {
  return bids.length > 0 ? bids[bids.length - 1] : undefined;
}
