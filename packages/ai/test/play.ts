import { createHost } from '@liars-dice/projection';
import { seededRandom } from '@liars-dice/rules';
import { CHARACTER_NAMES, decide, personaFor, TIER_NAMES, TIERS } from '../src';
import { drawMove } from '../src/lab';

export const EVERY_PERSONA = TIER_NAMES.flatMap((tier) => [
  TIERS[tier],
  ...CHARACTER_NAMES.map((character) => personaFor(character, tier)),
]);

/** Plays a match between personas or policies. Returns the winner and every view moved from. */
export function playMatch(rules, bots, seed) {
  const host = createHost({ rules, players: bots.length, seed });
  const random = seededRandom(seed);
  const views = [];
  while (host.roll().ok) {
    for (let seat = host.seatToMove(); seat !== null; seat = host.seatToMove()) {
      const view = host.view(seat);
      const bot = bots[seat];
      views.push(view);
      const played = host.play(
        seat,
        typeof bot === 'function' ? drawMove(bot(view), random) : decide(view, bot, random),
      );
      if (!played.ok) throw new Error(played.error.message);
    }
  }
  return { winner: host.table().winner, views };
}

/** The first bot's share of heads-up matches, each deal played from both seats. */
export function winRate(bot, rival, rules, deals) {
  let wins = 0;
  for (let deal = 0; deal < deals; deal++) {
    if (playMatch(rules, [bot, rival], `deal ${deal}`).winner === 0) wins++;
    if (playMatch(rules, [rival, bot], `deal ${deal}`).winner === 1) wins++;
  }
  return wins / (2 * deals);
}

/** The chance that a policy makes a move of some kind. */
export const chanceOf = (choices, isKind) =>
  choices.reduce((sum, { action, probability }) => sum + (isKind(action) ? probability : 0), 0);

export const isCall = (action) => action.type === 'challenge';
