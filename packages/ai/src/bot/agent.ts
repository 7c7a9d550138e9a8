import type { Agent } from '@liars-dice/projection';
import type { Persona } from '../personas/persona';
import { decide } from './policy';

/** A persona as an agent, for `playMatch`. */
export function personaAgent(persona: Persona): Agent {
  return { move: (view, random) => decide(view, persona, random) };
}
