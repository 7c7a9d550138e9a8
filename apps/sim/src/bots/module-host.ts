// The process that runs one JavaScript module as a bot. It speaks the bot protocol on file
// descriptor 3, so a module that loops, exits or prints harms nothing but its own match.
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { Worker } from 'node:worker_threads';
import { type Policy, type ReaderTask, readRound } from '@liars-dice/ai/lab';
import { loadModuleBot, type ModuleBot, type Turn } from './module-bot';
import { PROTOCOL_VERSION } from './protocol';

const HEARTBEAT_MS = 20;

type Request =
  | { readonly type: 'hello' }
  | ({ readonly type: 'turn' } & Turn)
  | { readonly type: 'read'; readonly task: Omit<ReaderTask, 'policy'> };

const channel = new Socket({ fd: 3 });
const send = (message: unknown): void => void channel.write(`${JSON.stringify(message)}\n`);

/** A module stuck in a loop cannot notice that the simulator was killed, but another thread can. */
function dieWithParent(): void {
  const watch = `setInterval(() => {
    if (process.ppid !== ${process.ppid}) process.kill(process.pid, 'SIGKILL');
  }, 500);`;
  new Worker(watch, { eval: true }).unref();
}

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
  return { type: 'reading', readerWins: readRound({ ...task, policy: beating, onProgress }) };
}

async function answer(request: Request, loading: () => Promise<ModuleBot>): Promise<unknown> {
  const bot = await loading();
  if (request.type === 'turn') return (await bot.decide(request)) ?? null;
  if (request.type === 'read') return read(bot, request.task);
  return { type: 'ready', version: PROTOCOL_VERSION, policy: bot.policy !== undefined };
}

dieWithParent();
channel.on('error', () => process.exit());
let bot: Promise<ModuleBot> | undefined;
const loadOnce = (): Promise<ModuleBot> => {
  bot ??= loadModuleBot(process.argv[2] ?? '');
  return bot;
};
for await (const line of createInterface({ input: channel })) {
  try {
    send(await answer(JSON.parse(line), loadOnce));
  } catch (error) {
    send({ type: 'error', message: String(error) });
  }
}
process.exit();
