import type { ResolvedMove, RoundResult, SeatBid, Table } from '@liars-dice/rules';
import { afterBid } from './position';

/** A move, and the public table on which it was made. */
export interface PastMove {
  readonly table: Table;
  readonly move: ResolvedMove;
}

/** Each of a round's bids from `opening`, its table before the first. Also the table after the last. */
function replayBids(opening: Table, bids: readonly SeatBid[]): [PastMove[], Table] {
  let table: Table = { ...opening, bids: [], turn: bids[0]?.seat ?? opening.turn };
  const moves = bids.map((bid): PastMove => {
    const before = table;
    table = afterBid(before, bid);
    return { table: before, move: { type: 'bid', ...bid } };
  });
  return [moves, table];
}

/** The bids of the round in play. */
export function movesSoFar(table: Table): PastMove[] {
  return replayBids(table, table.bids)[0];
}

/** The bids and the call of `table.history[index]`. */
export function movesOfRound({ rules, history }: Table, index: number): PastMove[] {
  const round: RoundResult | undefined = history[index];
  if (!round) return [];
  const { type, seat } = round.call;
  const opening: Table = {
    rules,
    phase: 'bidding',
    round: index + 1,
    turn: seat,
    lives: round.lives.map((left, each) => left - (round.lifeChanges[each] ?? 0)),
    diceCounts: round.hands.map(({ length }) => length),
    bids: [],
    history: history.slice(0, index),
    winner: null,
    ...(round.palifico && { palifico: true }),
  };
  const [moves, table] = replayBids(opening, round.bids);
  return type === 'resign' ? moves : [...moves, { table, move: { type, seat } }];
}
