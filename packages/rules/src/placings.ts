import { checkTable } from './checks';
import type { Table } from './table';
import { playersIn } from './table-queries';

/**
 * Each seat's place: 1 for the winner, and `null` while it is still in. Seats that went out in
 * the same round share the better place.
 */
export function placings(table: Table): (number | null)[] {
  checkTable(table);
  return table.lives.map((left, seat) => {
    if (left > 0) return seat === table.winner ? 1 : null;
    return playersIn(table.history.find(({ lives }) => lives[seat] === 0) ?? table) + 1;
  });
}
