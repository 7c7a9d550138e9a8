// The process that runs one JavaScript module as a bot. It speaks the bot protocol on file
// descriptor 3, so a module that loops, exits or prints harms nothing but its own match.

import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Policy, ReaderTask } from '@liars-dice/ai/lab';
import type { SeatView } from '@liars-dice/projection';
import type { Values } from './constants';
import { loadModuleBot, type ModuleBot, type News } from './module-bot';
import { PROTOCOL_VERSION } from './protocol';
import { explain } from './reading';

const HEARTBEAT_MS = 20;
const MOST_DECLARED = 30_000;

type Request =
  | { readonly type: 'hello' }
  | News
  | { readonly type: 'turn'; readonly view: SeatView; readonly random: number }
  | {
      readonly type: 'read';
      readonly task: Omit<ReaderTask, 'policy'>;
      readonly constants: Values;
    };

const channel = new Socket({ fd: 3 });
const send = (message: unknown): void => void channel.write(`${JSON.stringify(message)}\n`);

/** A reading takes minutes, so heartbeats between calls show that the module is not stuck. */
function read({ policy }: ModuleBot, task: Omit<ReaderTask, 'policy'>): object {
  if (!policy) throw new Error('the module exports no policy');
  let beatAt = 0;
  let done = 0;
  const beating: Policy = (view) => {
    if (performance.now() - beatAt > HEARTBEAT_MS) {
      send({ type: 'working', done });
      beatAt = performance.now();
    }
    return policy(view);
  };
  const onProgress = (share: number): void => {
    done = share;
  };
  return { type: 'reading', ...explain({ ...task, policy: beating, onProgress }) };
}

/** What cannot be sent as JSON is no declaration of constants, and must not stop the module. */
function sendable(constants: unknown): unknown {
  try {
    return JSON.stringify(constants)?.length > MOST_DECLARED ? 'too many' : constants;
  } catch {
    return 'not JSON';
  }
}

async function serve(bot: ModuleBot | undefined, request: Request): Promise<void> {
  if (!bot) throw new Error('the module must export decide or policy');
  switch (request.type) {
    case 'hello': {
      const offers = { policy: bot.policy !== undefined, constants: sendable(bot.constants) };
      return send({ type: 'ready', version: PROTOCOL_VERSION, ...offers });
    }
    case 'turn':
      return send((await bot.decide(request.view, request.random)) ?? null);
    case 'read':
      bot.use(request.constants);
      return send(read(bot, request.task));
    default:
      await bot.hear(request);
  }
}

/** The frames of a stack that are in the module's own code. */
function framesOf(error: unknown): string | undefined {
  const ours = new URL('.', import.meta.url).href;
  const lines = error instanceof Error ? (error.stack?.split('\n') ?? []) : [];
  const frames = lines.filter(
    (line) => /^\s+at .*:\d+\)?$/.test(line) && !line.includes(ours) && !/\bnode:/.test(line),
  );
  return frames.map((frame) => frame.trim()).join('\n') || undefined;
}

channel.on('error', () => process.exit());
// A failure to load is left uncaught, because only then does Node show a syntax error's line.
const bot = await loadModuleBot(process.argv[2] ?? '');
for await (const line of createInterface({ input: channel })) {
  await serve(bot, JSON.parse(line)).catch((error: unknown) =>
    send({ type: 'error', message: String(error), stack: framesOf(error) }),
  );
}
process.exit();
