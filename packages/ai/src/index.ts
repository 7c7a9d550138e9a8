export { isBluff } from './bluff';
export {
  CHARACTER_NAMES,
  CHARACTERS,
  type Character,
  type CharacterName,
  personaFor,
} from './characters';
export {
  PERSONA_BOUNDS,
  type Persona,
  type PersonaConstant,
  type PersonaConstants,
  type PersonaErrorCode,
  type PersonaResult,
  parsePersona,
} from './persona';
export { type Choice, decide, policy } from './policy';
export type { ScorerWeights } from './scorer-format';
export { SCORER_VERSION } from './shipped-scorer';
export { TIER_NAMES, TIERS, type TierName } from './tiers';
