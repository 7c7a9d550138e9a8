import { BroadcastChannel } from 'node:worker_threads';
import * as v from 'valibot';
import { note } from '../system/terminal';

const CHANNEL = 'liars-sim-bots';

const BotNews = v.variant('type', [
  v.object({ type: v.picklist(['started', 'stopped']), pid: v.number() }),
  v.object({ type: v.literal('forfeit'), bot: v.string(), kind: v.string(), detail: v.string() }),
]);
type BotNews = v.InferOutput<typeof BotNews>;

/** Tells the main thread about an outside bot, without waiting for the block to end. */
export function announce(news: BotNews): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(news);
  channel.close();
}

/** Ends a bot's process together with whatever it started, such as the program under a shell. */
export function killGroup(pid: number): void {
  try {
    process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
  } catch {
    // It has already gone.
  }
}

/**
 * Reports each bot's first forfeit of each kind as it happens. The returned function ends the
 * processes that are left, since a worker that is stopped mid-block cannot end its own.
 */
export function watchBots(): () => Promise<void> {
  const running = new Set<number>();
  const reported = new Set<string>();
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = (event) => {
    const news = v.parse(v.object({ data: BotNews }), event).data;
    if (news.type === 'forfeit') {
      const key = `${news.kind} ${news.bot}`;
      if (!reported.has(key)) note(`${news.bot} forfeits a match: ${news.detail}`);
      reported.add(key);
    } else if (news.type === 'started') running.add(news.pid);
    else running.delete(news.pid);
  };
  return async () => {
    await new Promise((resolve) => setTimeout(resolve));
    channel.close();
    running.forEach(killGroup);
  };
}
