import { PERSONA_VERSION, type Persona } from './persona';

/**
 * The persona that plays the scorer's policy just as it was trained. Its `nerve`, `callThreshold`
 * and `trust` are the usual instinct, which the scorer replaces.
 */
export const LEARNER: Persona = Object.freeze({
  version: PERSONA_VERSION,
  name: 'learner',
  nerve: 0.15,
  callThreshold: 0.3,
  trust: 0.6,
  grudge: 0,
  temperature: 0.07,
  focus: 0,
  judgement: 1,
  bluff: 0,
  jump: 0,
  ones: 0,
});
