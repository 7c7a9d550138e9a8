import { FACES, type Move } from '@liars-dice/rules';
import * as v from 'valibot';
import type { JsonObject } from '../input/json-file';
import type { BotProcess } from './bot-process';
import { Forfeit } from './forfeit';

export const PROTOCOL_VERSION = 1;
const LEAST_START_TIMEOUT_MS = 5000;

const Reply = v.variant('type', [
  v.object({ type: v.literal('challenge'), seat: v.nullish(v.number()) }),
  v.object({
    type: v.literal('bid'),
    seat: v.nullish(v.number()),
    quantity: v.number(),
    face: v.picklist(FACES),
    wild: v.nullish(v.boolean()),
  }),
]);

export function excerpt(message: unknown): string {
  const text = JSON.stringify(message) ?? 'nothing';
  return text.length > 120 ? `${text.slice(0, 117)}...` : text;
}

/** The move in a bot's reply, whose `seat` may be left out. The host decides if it is legal. */
export function moveIn(reply: unknown, seat: number): Move {
  const parsed = v.safeParse(Reply, reply);
  if (!parsed.success) {
    throw new Forfeit('illegal', `it answered ${excerpt(reply)}, which is not a move.`);
  }
  const move = { ...parsed.output, seat: parsed.output.seat ?? seat };
  return move.type === 'bid' ? { ...move, wild: move.wild ?? undefined } : move;
}

/** The next reply. A bot that reports its own failure has crashed. */
export async function replyFrom(bot: BotProcess, timeout: number): Promise<JsonObject> {
  const reply = await bot.receive(timeout);
  if (reply.type !== 'error') return reply;
  throw new Forfeit('crashed', `it failed with ${excerpt(reply.message)}.`);
}

export const startTimeout = (moveTimeout: number): number =>
  Math.max(LEAST_START_TIMEOUT_MS, moveTimeout);

/** Exchanges greetings, and returns the bot's. */
export async function shakeHands(bot: BotProcess, timeout: number): Promise<JsonObject> {
  bot.send({ type: 'hello', protocol: 'liars-dice-bot', version: PROTOCOL_VERSION });
  try {
    const reply = await replyFrom(bot, timeout);
    if (reply.type === 'ready' && reply.version === PROTOCOL_VERSION) return reply;
    const expected = excerpt({ type: 'ready', version: PROTOCOL_VERSION });
    throw new Forfeit('illegal', `it answered ${excerpt(reply)} in place of ${expected}.`);
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    throw new Forfeit(error.kind, `at the handshake, ${error.message}`, true);
  }
}
