import { legalBids } from './bid-order';
import { applyBid, refuseTurn } from './bidding';
import { legalCalls, refuseCall } from './calls';
import { checkTable } from './checks';
import { type ActionErrorCode, type Failure, fail } from './errors';
import { describe } from './guards';
import type { Move, ResolvedMove, SeatBid, Table } from './table';

/** Every move of the seat to act: `legalBids` in order, then `legalCalls`. Empty outside bidding. */
export function legalMoves(table: Table): Move[] {
  checkTable(table);
  const seat = table.turn;
  return [
    ...legalBids(table).map((bid): Move => ({ type: 'bid', seat, ...bid })),
    ...legalCalls(table).map((type): Move => ({ type, seat })),
  ];
}

/** Checks a move as `applyAction` would, without any hands, and fills in a bid's `wild`. */
export function resolveMove(
  table: Table,
  move: Move,
): { readonly ok: true; readonly move: ResolvedMove } | Failure<ActionErrorCode> {
  const type = move?.type;
  switch (type) {
    case 'bid': {
      const next = refuseTurn(table, move.seat) ?? applyBid(table, move);
      if (!next.ok) return next;
      return { ok: true, move: { type, ...(next.table.bids[table.bids.length] as SeatBid) } };
    }
    case 'challenge':
    case 'exact':
      return (
        refuseTurn(table, move.seat) ??
        refuseCall(table, type) ?? { ok: true, move: { type, seat: table.turn } }
      );
    default:
      return fail(
        'invalid-action',
        `type must be bid, challenge or exact, but got ${describe(type satisfies never)}.`,
      );
  }
}
