import { standingBid, type Table } from '@liars-dice/rules';

export type Mood = 'calm' | 'thinking' | 'pleased' | 'upset' | 'sly';

/** A seat's expression. It reads the public table alone, so it cannot be a tell. */
export function moodOf(table: Table, seat: number): Mood {
  if (table.winner === seat) return 'pleased';
  if (table.lives[seat] === 0) return 'upset';
  if (table.phase === 'bidding') {
    if (table.turn === seat) return 'thinking';
    return standingBid(table)?.seat === seat ? 'sly' : 'calm';
  }
  const result = table.history.at(-1);
  if (!result) return 'calm';
  if ((result.lifeChanges[seat] ?? 0) < 0) return 'upset';
  const wonAsBidder = result.call.type === 'challenge' && standingBid(result)?.seat === seat;
  return result.call.seat === seat || wonAsBidder ? 'pleased' : 'calm';
}
