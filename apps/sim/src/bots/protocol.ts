import { FACES, type Move } from '@liars-dice/rules';
import * as v from 'valibot';
import { isJsonObject } from '../input/json-file';
import { quote } from '../input/names';
import { Forfeit } from './forfeit';
import type { Constants } from './spec';

export const PROTOCOL_VERSION = 2;
const LEAST_START_TIMEOUT_MS = 5000;
const MOST_CONSTANTS = 100;

const Reply = v.variant('type', [
  v.object({ type: v.picklist(['challenge', 'exact']), seat: v.nullish(v.number()) }),
  v.object({
    type: v.literal('bid'),
    seat: v.nullish(v.number()),
    quantity: v.number(),
    face: v.picklist(FACES),
    wild: v.nullish(v.boolean()),
  }),
]);

const Finite = v.pipe(v.number(), v.finite());
const Constant = v.pipe(
  v.object({ value: Finite, min: Finite, max: Finite }),
  v.check(({ value, min, max }) => min < max && min <= value && value <= max),
);

export const startTimeout = (moveTimeout: number): number =>
  Math.max(LEAST_START_TIMEOUT_MS, moveTimeout);

export function excerpt(message: unknown): string {
  const text = JSON.stringify(message) ?? 'nothing';
  return text.length > 120 ? `${text.slice(0, 117)}...` : text;
}

/** The move in a bot's reply, whose `seat` may be left out. The rules decide if it is legal. */
export function moveIn(reply: unknown, seat: number): Move {
  const parsed = v.safeParse(Reply, reply);
  if (!parsed.success) {
    throw new Forfeit('illegal', `it answered ${excerpt(reply)}, which is not a move.`);
  }
  const move = { ...parsed.output, seat: parsed.output.seat ?? seat };
  return move.type === 'bid' ? { ...move, wild: move.wild ?? undefined } : move;
}

/** The constants in a bot's greeting, if it has any, or what is wrong with them. */
export function declaredConstants(declared: unknown): { constants?: Constants; problem?: string } {
  if (declared === undefined || declared === null) return {};
  if (!isJsonObject(declared) || Object.keys(declared).length > MOST_CONSTANTS) {
    return { problem: `its constants must be an object with at most ${MOST_CONSTANTS} names.` };
  }
  const constants: Record<string, Constants[string]> = {};
  for (const [name, given] of Object.entries(declared)) {
    if (!/^[a-z][\w-]{0,39}$/i.test(name)) {
      return {
        problem: `its constant ${quote(name)} needs a name of 1 to 40 letters, digits, _ or -, with a letter first.`,
      };
    }
    const parsed = v.safeParse(Constant, given);
    if (!parsed.success) {
      return {
        problem: `its constant ${name} must be {value, min, max}, with min below max and the value between them, not ${excerpt(given)}.`,
      };
    }
    constants[name] = parsed.output;
  }
  return Object.keys(constants).length > 0 ? { constants } : {};
}
