import { applyBid, type Bid, LiarsDiceError, type Move, type Table } from '@liars-dice/rules';

/** A bid as a table or a move holds it. */
export type Raise = Omit<Bid, 'wild'> & { readonly wild?: boolean };

/** The table after a bid. Throws a `LiarsDiceError` if the bid is illegal. */
export function afterBid(table: Table, bid: Raise): Table {
  const next = applyBid(table, bid);
  if (next.ok) return next.table;
  throw new LiarsDiceError(next.error.code, next.error.message);
}

/** A number that tells bids apart. `wild` must be spelled out, as it is in a table or a policy. */
export function bidKey({ quantity, face, wild }: Raise): number {
  return quantity * 16 + face * 2 + (wild ? 1 : 0);
}

export function moveKey(move: Move): number {
  return move.type === 'bid' ? bidKey(move) : 0;
}

/** A legal move with its `wild` spelled out. Throws a `LiarsDiceError` on any other move. */
export function spelledOut(table: Table, move: Move): Move {
  if (table.phase !== 'bidding' || move.seat !== table.turn) {
    throw new LiarsDiceError('not-your-turn', `Seat ${move.seat} has no move to make.`);
  }
  if (move.type !== 'bid' && move.type !== 'challenge') {
    throw new LiarsDiceError('invalid-action', 'A move must be a bid or a challenge.');
  }
  const bid = (move.type === 'bid' ? afterBid(table, move) : table).bids.at(-1);
  if (!bid) throw new LiarsDiceError('nothing-to-challenge', 'There is no bid to challenge.');
  return move.type === 'bid' ? { type: 'bid', ...bid } : { type: 'challenge', seat: move.seat };
}
