import { UserError } from '../system/user-error';
import type { JsonObject } from './json-file';
import { findName, quote, unknownName } from './names';

/** Respells an object's keys as the valid ones, whatever their case, and refuses any other key. */
export function withValidKeys(
  source: string,
  fields: JsonObject,
  keys: readonly string[],
): Record<string, unknown> {
  const respelled: Record<string, unknown> = {};
  for (const [typed, value] of Object.entries(fields)) {
    const key = findName(typed, keys);
    if (key === undefined) throw new UserError(`${source}: ${unknownName('key', typed, keys)}`);
    if (key in respelled) throw new UserError(`${source}: the key ${quote(key)} appears twice.`);
    respelled[key] = value;
  }
  return respelled;
}

/** Respells a field that holds one of a few names. Values that are not text are left as they are. */
export function validChoice(
  source: string,
  field: string,
  value: unknown,
  choices: readonly string[],
): unknown {
  if (typeof value !== 'string') return value;
  const choice = findName(value, choices);
  if (choice === undefined) throw new UserError(`${source}: ${unknownName(field, value, choices)}`);
  return choice;
}
