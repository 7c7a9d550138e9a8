import type { Persona, PersonaConstants } from './persona';
import type { TierName } from './tiers';

function tier(name: TierName, constants: PersonaConstants): Persona {
  return Object.freeze({ version: 1, name, ...constants });
}

/** The tiers as version 1 personas, which never change, and so serve as yardsticks. */
export const FIRST_TIERS: Readonly<Record<TierName, Persona>> = Object.freeze({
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
    grudge: 0.5,
    temperature: 0.15,
    focus: 0,
    judgement: 0.3,
    bluff: 0,
    jump: 0,
    ones: 0,
  }),
  hard: tier('hard', {
    nerve: 0.15,
    callThreshold: 0.3,
    trust: 0.6,
    grudge: 1,
    temperature: 0.064,
    focus: 0.4,
    judgement: 0.8,
    bluff: 0,
    jump: 0,
    ones: -0.03,
  }),
});
