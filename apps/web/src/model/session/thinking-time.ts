import { seededRandom, type Table } from '@liars-dice/rules';
import type { BotSpeed } from '../settings/settings';

const TYPICAL_MS: Record<BotSpeed, number> = { relaxed: 2200, normal: 1100, fast: 350 };

/** How long the bot to move seems to think. It reads only public facts, so it cannot be a tell. */
export function thinkingTime(table: Table, speed: BotSpeed): number {
  const variation =
    0.75 + seededRandom(JSON.stringify([table.round, table.turn, table.bids]))() / 2;
  // An opener also waits for the cups to settle.
  const shaking = table.bids.length === 0 ? 0.5 : 0;
  return Math.round(TYPICAL_MS[speed] * (variation + shaking));
}
