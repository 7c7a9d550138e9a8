import type { Table } from '@liars-dice/rules';

/** The table as it stood when its last round was called: shown while the cups lift. */
export function tableAtCall(table: Table): Table {
  const result = table.history.at(-1);
  if (!result || table.phase === 'bidding') return table;
  // A resignation has no call to go back to.
  if (result.call.type === 'resign') return { ...table, round: table.history.length };
  return {
    rules: table.rules,
    phase: 'bidding',
    round: table.history.length,
    turn: result.call.seat,
    lives: result.lives.map((lives, seat) => lives - (result.lifeChanges[seat] ?? 0)),
    diceCounts: result.hands.map((hand) => hand.length),
    bids: result.bids,
    history: table.history.slice(0, -1),
    winner: null,
    ...(result.palifico && { palifico: true }),
  };
}
