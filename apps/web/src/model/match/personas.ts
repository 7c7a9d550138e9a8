import { type Persona, type PersonaResult, parsePersona, personaFor, TIERS } from '@liars-dice/ai';
import type { RecordLabels } from '@liars-dice/rules';
import type { Character, MatchOptions, Player, Tier } from './match-options';

/** The House has no quirk of its own: it is the plain hard tier. */
export function personaOf(character: Character, tier: Tier): Persona {
  return character === 'house' ? TIERS.hard : personaFor(character, tier);
}

/** The persona that plays a seat, unless a person does. */
export function personaAt(player: Player): PersonaResult | undefined {
  switch (player.kind) {
    case 'person':
      return undefined;
    case 'bot':
      return { ok: true, persona: personaOf(player.character, player.tier) };
    case 'persona':
      return parsePersona(player.persona);
  }
}

/** What a review needs. `scorer` names the weights that the bots played by, if that is known. */
export function recordLabels({ seats }: MatchOptions, scorer: string | undefined): RecordLabels {
  const labels = seats.map((player) => {
    const found = personaAt(player);
    const { name, memory } = player;
    return { name, ...(found?.ok && { persona: found.persona }), ...(memory && { memory }) };
  });
  return { seats: labels, ...(scorer && { scorer }) };
}
