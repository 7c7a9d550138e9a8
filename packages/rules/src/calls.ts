import { type ActionErrorCode, type Failure, fail, LiarsDiceError } from './errors';
import { type Bid, type CallType, standingBid, type Table, type Verdict } from './table';

/** The calls that the seat to act may make, challenge first. Empty before a bid or outside bidding. */
export function legalCalls(table: Table): CallType[] {
  return table.phase === 'bidding' && table.bids.length > 0 ? ['challenge'] : [];
}

export function refuseCall(table: Table): Failure<ActionErrorCode> | undefined {
  if (table.bids.length > 0) return undefined;
  return fail('nothing-to-challenge', 'There is no bid to challenge: the opener must bid.');
}

/**
 * How a call on `bid` turns out when the cups give `count`. `bothStraights` says that special
 * hands are on and that the bidder and the caller each hold a straight.
 */
export function judgeCall(
  type: CallType,
  bid: Bid,
  count: number,
  bothStraights: boolean,
): Verdict {
  switch (type) {
    case 'challenge':
      if (bothStraights) return 'both-straights';
      return count >= bid.quantity ? 'bid-held' : 'bid-fell-short';
  }
}

/** By seat, the lives won or lost if the seat to act calls the standing bid with this verdict. */
export function lifeChangesOf(table: Table, verdict: Verdict): number[] {
  const bid = standingBid(table);
  if (!bid) throw new LiarsDiceError('nothing-to-challenge', 'There is no bid to call.');
  const loser = verdict === 'bid-fell-short' ? bid.seat : table.turn;
  return table.lives.map((_, seat) => (seat === loser ? -1 : 0));
}
