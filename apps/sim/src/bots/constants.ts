import { PERSONA_BOUNDS, type PersonaConstant } from '@liars-dice/ai';
import { requireName } from '../input/names';
import { UserError } from '../system/user-error';

export const CONSTANT_NAMES: readonly PersonaConstant[] = Object.keys(PERSONA_BOUNDS).filter(
  (name): name is PersonaConstant => name in PERSONA_BOUNDS,
);

export const constantNamed = (typed: string): PersonaConstant =>
  requireName('constant', typed, CONSTANT_NAMES);

/** Returns `value` if it is within the constant's bounds. `source` says where it was typed. */
export function checkConstant(source: string, name: PersonaConstant, value: number): number {
  const { min, max } = PERSONA_BOUNDS[name];
  if (value >= min && value <= max) return value;
  throw new UserError(`${source}: ${name} must be from ${min} to ${max}, not ${value}.`);
}
