import { LiarsDiceError } from '@liars-dice/rules';
import {
  mapConstants,
  PERSONA_BOUNDS,
  PERSONA_VERSION,
  type Persona,
  type PersonaConstants,
} from './persona';
import { TIER_NAMES, TIERS, type TierName } from './tiers';

/** The six characters. */
export const CHARACTER_NAMES: readonly ['flint', 'rosa', 'jinx', 'bolt', 'una', 'morgan'] =
  Object.freeze(['flint', 'rosa', 'jinx', 'bolt', 'una', 'morgan'] as const);

/** One of the six characters. */
export type CharacterName = (typeof CHARACTER_NAMES)[number];

/** A style of play: what to add to a tier's constants. */
export type Character = Partial<PersonaConstants>;

/** A rock, a wild bluffer, a hair-trigger caller, a jump bidder, a lover of 1s and a grudge holder. */
export const CHARACTERS: Readonly<Record<CharacterName, Character>> = Object.freeze({
  flint: Object.freeze({ bluff: -0.15, jump: -0.08 }),
  rosa: Object.freeze({ bluff: 0.15, nerve: 0.1 }),
  jinx: Object.freeze({ callThreshold: 0.15 }),
  bolt: Object.freeze({ jump: 0.1 }),
  una: Object.freeze({ ones: 0.15 }),
  morgan: Object.freeze({ grudge: 1.5 }),
});

/** A character at a tier: the tier's constants plus the character's, kept within their bounds. */
export function personaFor(character: CharacterName, tier: TierName): Persona {
  if (!CHARACTER_NAMES.includes(character) || !TIER_NAMES.includes(tier)) {
    throw new LiarsDiceError(
      'unknown-persona',
      `Pick a character (${CHARACTER_NAMES.join(', ')}) and a tier (${TIER_NAMES.join(', ')}).`,
    );
  }
  const constants = mapConstants((name) => {
    const { min, max } = PERSONA_BOUNDS[name];
    const sum = TIERS[tier][name] + (CHARACTERS[character][name] ?? 0);
    // Rounded so that a persona file reads 0.3, not 0.30000000000000004.
    return Math.min(max, Math.max(min, Math.round(sum * 1e6) / 1e6));
  });
  return { version: PERSONA_VERSION, name: `${character}:${tier}`, ...constants };
}
