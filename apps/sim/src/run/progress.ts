import cliProgress from 'cli-progress';
import { whole } from '../input/numbers';

const { Format, MultiBar, Presets } = cliProgress;

export interface Progress {
  update(done: number): void;
  stop(): void;
}

/** A bar with the time left, drawn only when stderr is a terminal. */
export function startProgress(total: number, done: number, unit: string): Progress {
  if (!process.stderr.isTTY) return { update() {}, stop() {} };
  const startedAt = performance.now();
  // SingleBar jumps back to where it began when it stops, and would erase notes printed since.
  const bars = new MultiBar(
    {
      stream: process.stderr,
      format: `{bar} {percentage}%  {done} of ${whole(total)} ${unit}  {left}`,
      barsize: 20,
      fps: 5,
      clearOnComplete: true,
      forceRedraw: true,
      linewrap: true,
    },
    Presets.shades_classic,
  );
  const bar = bars.create(total, done, { done: whole(done), left: '' });
  return {
    update(now) {
      if (now === done) return;
      // The library's own estimate counts resumed work as if it had just been done.
      const seconds = (((performance.now() - startedAt) / 1000) * (total - now)) / (now - done);
      const left = Format.TimeFormat(Math.ceil(seconds), { autopaddingChar: '' }, 1);
      bar.update(now, { done: whole(Math.floor(now)), left: `${left} left` });
    },
    stop: () => bars.stop(),
  };
}
