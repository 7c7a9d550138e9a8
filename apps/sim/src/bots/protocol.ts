import { FACES, type Move } from '@liars-dice/rules';
import * as v from 'valibot';
import { Forfeit } from './forfeit';

export const PROTOCOL_VERSION = 2;
const LEAST_START_TIMEOUT_MS = 5000;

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
