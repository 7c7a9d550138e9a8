import { personaFor, SCORER_VERSION } from '@liars-dice/ai';
import type { RecordLabels } from '@liars-dice/rules';
import type { Player } from './match-options';

/** Names each seat, and each bot's persona, as a review needs. */
export function recordLabels(players: readonly Player[]): RecordLabels {
  const seats = players.map((player) => ({
    name: player.name,
    ...(player.kind === 'bot' && { persona: personaFor(player.character, player.tier) }),
  }));
  return { seats, scorer: SCORER_VERSION };
}
