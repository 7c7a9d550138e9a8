import type { Character } from './match-options';

export const DEFAULT_NICKNAME = 'Lucky';

/** For a persona whose own name cannot be a seat's, such as "You". */
export const FILE_BOT_NAME = 'Guest';

/** Replay links leave these out, so changing one would rename a seat in links already sent. */
export const BOT_NAMES: Record<Character, string> = {
  flint: 'Flint',
  rosa: 'Rosa',
  jinx: 'Jinx',
  bolt: 'Bolt',
  una: 'Una',
  morgan: 'Morgan',
  house: 'House',
};

export function defaultFriendName(seat: number): string {
  return `Player ${seat + 1}`;
}
