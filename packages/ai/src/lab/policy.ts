import type { SeatView } from '@liars-dice/projection';
import type { Table } from '@liars-dice/rules';
import type { Memories } from '../bot/observer';
import { type Choice, policy, type WholePolicy, wholePolicyOf } from '../bot/policy';
import type { Persona } from '../personas/persona';

/** Any bot that can say what it might do. `(view) => policy(view, persona)` is one. */
export interface Policy {
  (view: SeatView): readonly Choice[];
  /** The quick way to ask about every hand, which `personaPolicy` has. */
  readonly forAllHands?: (table: Table) => WholePolicy;
}

/** A persona as a policy that the reader reads several times faster than a plain function. */
export function personaPolicy(persona: Persona, memories?: Memories): Policy {
  const forAllHands = wholePolicyOf(persona, memories);
  return Object.assign((view: SeatView) => policy(view, persona, memories), { forAllHands });
}
