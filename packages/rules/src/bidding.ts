import { faceBar, lockedFace, maximumQuantity, quantityNeeded } from './bid-order';
import { isTable, NOT_A_TABLE } from './checks';
import { isFace } from './dice';
import { type ActionErrorCode, type Failure, fail } from './errors';
import { describe } from './guards';
import { appended } from './lists';
import type { Table } from './table';
import { nextSeat } from './table-queries';
import { onesRules, resolveWild, wildsLocked } from './wilds';

/** The table after a bid, or why the bid was refused. */
export type BidResult = { readonly ok: true; readonly table: Table } | Failure<ActionErrorCode>;

export function refusePhase(table: Table): Failure<ActionErrorCode> {
  if (!isTable(table)) return fail('invalid-table', NOT_A_TABLE);
  if (table.phase === 'over')
    return fail('match-over', `The match is over: seat ${table.winner} won.`);
  return fail(
    'wrong-phase',
    table.phase === 'rolling'
      ? 'The dice must be rolled first.'
      : `The dice are already rolled: it is seat ${table.turn}'s move.`,
  );
}

export function refuseTurn(table: Table, seat: unknown): Failure<ActionErrorCode> | undefined {
  if (table?.phase !== 'bidding') return refusePhase(table);
  if (seat === table.turn) return undefined;
  if (typeof seat !== 'number') {
    return fail(
      'invalid-action',
      `A move needs a seat, such as ${table.turn}, but got ${describe(seat)}.`,
    );
  }
  return fail('not-your-turn', `Seat ${table.turn} is to move, but got ${describe(seat)}.`);
}

/** Field by field, because a spread would give V8 a second shape of table to deal with. */
export function biddingTable(table: Table, turn: number, bids: Table['bids']): Table {
  const { rules, round, lives, diceCounts, history } = table;
  const next: Table = {
    rules,
    phase: 'bidding',
    round,
    turn,
    lives,
    diceCounts,
    bids,
    history,
    winner: null,
  };
  return table.palifico ? { ...next, palifico: true } : next;
}

/**
 * Makes a bid for the seat to act, with the checks of `applyAction` but without any hands.
 * It is the step for walking trees of bids.
 */
export function applyBid(
  table: Table,
  bid: { readonly quantity?: unknown; readonly face?: unknown; readonly wild?: unknown },
): BidResult {
  if (table?.phase !== 'bidding') return refusePhase(table);
  const { quantity, face, wild: asked } = bid ?? {};
  if (!isFace(face)) return fail('invalid-bid', `face must be 1 to 6, but got ${describe(face)}.`);
  if (typeof quantity !== 'number' || !Number.isInteger(quantity)) {
    return fail('invalid-bid', `quantity must be a whole number, but got ${describe(quantity)}.`);
  }
  if (asked !== undefined && typeof asked !== 'boolean') {
    return fail('invalid-bid', `wild must be true, false or left out, but got ${describe(asked)}.`);
  }

  const bar = faceBar(table, face);
  if (bar === 'opening-on-ones') return fail(bar, 'A round may not open on 1s.');
  if (bar) return fail(bar, `In this palifico round, the bid must stay on ${lockedFace(table)}s.`);
  const wild = resolveWild(table, face, asked);
  if (wild === undefined) {
    if (!asked) {
      return fail('wild-required', '1s are wild for this bid: leave wild out or set it to true.');
    }
    const why = wildsLocked(table) ? '1s were bid, so wilds are locked' : 'Nothing is wild here';
    return fail('wild-not-allowed', `${why}: leave wild out or set it to false.`);
  }
  const least = quantityNeeded(table, face, wild);
  const most = maximumQuantity(table);
  if (quantity < least || quantity > most) {
    const floored = table.bids.length === 0 && table.rules.openingFloor;
    const tooLow = floored ? 'below-opening-floor' : 'bid-too-low';
    const kind = `${wild || face === 1 || onesRules(table).wilds === 'never' ? '' : 'no-wilds '}bid on ${face}s`;
    return fail(
      quantity > most ? 'bid-too-high' : tooLow,
      least > most
        ? `No ${kind} is left: bid something else${table.bids.length > 0 ? ' or challenge' : ''}.`
        : `A ${kind} needs a quantity from ${least} to ${most}, but got ${quantity}.`,
    );
  }

  const bids = appended(table.bids, { seat: table.turn, quantity, face, wild });
  return { ok: true, table: biddingTable(table, nextSeat(table, table.turn), bids) };
}
