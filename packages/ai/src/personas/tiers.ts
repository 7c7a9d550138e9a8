import { PERSONA_VERSION, type Persona, type PersonaConstants } from './persona';

/** The tiers, weakest first. */
export const TIER_NAMES: readonly ['easy', 'medium', 'hard'] = Object.freeze([
  'easy',
  'medium',
  'hard',
] as const);

/** A level of difficulty. */
export type TierName = (typeof TIER_NAMES)[number];

function tier(name: TierName, constants: PersonaConstants): Persona {
  return Object.freeze({ version: PERSONA_VERSION, name, ...constants });
}

/** The three levels of difficulty. docs/bots.md says how their constants were chosen. */
export const TIERS: Readonly<Record<TierName, Persona>> = Object.freeze({
  easy: tier('easy', {
    nerve: 0.45,
    callThreshold: 0.175,
    trust: 0.6,
    grudge: 0,
    temperature: 0.12,
    focus: 0,
    judgement: 0,
    bluff: -0.1,
    jump: -0.07,
    ones: 0,
  }),
  medium: tier('medium', {
    nerve: 0.06,
    callThreshold: 0.21,
    trust: 0.96,
    grudge: 0.08,
    temperature: 0.15,
    focus: 0,
    judgement: 0.15,
    bluff: 0,
    jump: 0,
    ones: 0,
  }),
  hard: tier('hard', {
    nerve: 0.15,
    callThreshold: 0.3,
    trust: 0.6,
    grudge: 1,
    temperature: 0.066,
    focus: 0.1,
    judgement: 1,
    bluff: 0,
    jump: 0,
    ones: 0,
  }),
});
