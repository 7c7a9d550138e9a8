import { seededRandom, standingBid, type Table } from '@liars-dice/rules';
import { MEMORY_TALK } from '../../copy/memory-talk';
import type { Player } from '../../model/match/match-options';
import type { Remark } from './table-talk';

/** The chance of a word in the first round, and in a later one, where only a habit is worth it. */
const USUAL = { first: 0.5, later: 0.1 };
/** Remembering is Morgan's whole character, so he never lets it rest. */
const MORGAN = { first: 1, later: 0.35 };

/**
 * What a character says of earlier matches as it makes its first bid of a round, if anything. The
 * memory came from open cups and the chance from public bids, so this cannot be a tell.
 */
export function memoryTalk(table: Table, seats: readonly Player[]): Remark | null {
  const bid = standingBid(table);
  const player = bid && seats[bid.seat];
  if (player?.kind !== 'bot' || !player.recalls || !bid) return null;
  const isHeard = seats.some(({ kind }, seat) => kind === 'person' && table.lives[seat]);
  if (!isHeard || table.bids.find(({ seat }) => seat === bid.seat) !== bid) return null;
  const chances = player.character === 'morgan' ? MORGAN : USUAL;
  const later = player.recalls === 'face' ? 0 : chances.later;
  const draw = seededRandom(JSON.stringify(['memory', table.round, table.bids]))();
  if (draw >= (table.round === 1 ? chances.first : later)) return null;
  return { seat: bid.seat, text: MEMORY_TALK[player.character][player.recalls] };
}
