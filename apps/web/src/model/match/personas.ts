import { type PersonaResult, parsePersona, personaFor, SCORER_VERSION } from '@liars-dice/ai';
import type { RecordLabels } from '@liars-dice/rules';
import type { MatchOptions, Player } from './match-options';

/** The persona that plays a seat, unless a person does. */
export function personaAt(player: Player): PersonaResult | undefined {
  switch (player.kind) {
    case 'person':
      return undefined;
    case 'bot':
      return { ok: true, persona: personaFor(player.character, player.tier) };
    case 'persona':
      return parsePersona(player.persona);
  }
}

/** Names each seat, and each bot's persona, as a review needs. */
export function recordLabels(options: MatchOptions): RecordLabels {
  const seats = options.seats.map((player) => {
    const found = personaAt(player);
    return { name: player.name, ...(found?.ok && { persona: found.persona }) };
  });
  return { seats, scorer: SCORER_VERSION };
}
