import {
  type Bid,
  explainRound,
  type RoundExplanation,
  type SeatBid,
  type Table,
} from '@liars-dice/rules';

/** Something that the whole table saw. An open union: skip a `type` that you do not know. */
export type TableEvent = { readonly round: number } & (
  | { readonly type: 'round'; readonly opener: number; readonly diceCounts: readonly number[] }
  | { readonly type: 'bid'; readonly seat: number; readonly bid: Bid }
  | { readonly type: 'challenge'; readonly seat: number; readonly bid: SeatBid }
  | { readonly type: 'reveal'; readonly reveal: RoundExplanation }
  | { readonly type: 'loss'; readonly seat: number; readonly livesLeft: number }
  | { readonly type: 'elimination'; readonly seat: number }
  | { readonly type: 'win'; readonly seat: number }
);

function biddingEvents(
  round: number,
  diceCounts: readonly number[],
  bids: readonly SeatBid[],
  toAct: number,
): TableEvent[] {
  return [
    { type: 'round', round, opener: bids[0]?.seat ?? toAct, diceCounts },
    ...bids.map(
      ({ seat, quantity, face, wild }): TableEvent => ({
        type: 'bid',
        round,
        seat,
        bid: { quantity, face, wild },
      }),
    ),
  ];
}

/** Everything public that has happened, oldest first. A later log extends an earlier one. */
export function eventLog(table: Table): TableEvent[] {
  const events = table.history.flatMap((result, index) => {
    const round = index + 1;
    const explained = explainRound(result);
    const reveal = { ...explained, bid: { ...explained.bid } };
    const { challenger, bid, loser, eliminated } = reveal;
    const diceCounts = result.hands.map((hand) => hand.length);
    const played = biddingEvents(round, diceCounts, result.bids, challenger);
    played.push(
      { type: 'challenge', round, seat: challenger, bid },
      { type: 'reveal', round, reveal },
      { type: 'loss', round, seat: loser, livesLeft: result.lives[loser] ?? 0 },
    );
    if (eliminated !== null) played.push({ type: 'elimination', round, seat: eliminated });
    return played;
  });
  const { round, winner } = table;
  if (table.phase === 'bidding') {
    events.push(...biddingEvents(round, table.diceCounts.slice(), table.bids, table.turn));
  }
  if (winner !== null) events.push({ type: 'win', round, seat: winner });
  return events;
}
