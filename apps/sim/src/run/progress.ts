import cliProgress from 'cli-progress';
import { whole } from '../output/figures';

const { Format, Presets, SingleBar } = cliProgress;

export interface Progress {
  update(done: number): void;
  stop(): void;
}

/** A bar with the time left, drawn only when stderr is a terminal. */
export function startProgress(total: number, done: number, unit: string): Progress {
  const startedAt = performance.now();
  const bar = new SingleBar(
    {
      stream: process.stderr,
      format: `{bar} {percentage}%  {done} of ${whole(total)} ${unit}  {left}`,
      barsize: 24,
      fps: 5,
      clearOnComplete: true,
      linewrap: true,
    },
    Presets.shades_classic,
  );
  bar.start(total, done, { done: whole(done), left: '' });
  return {
    update(now) {
      if (!process.stderr.isTTY || now === done) return;
      // The library's own estimate counts resumed work as if it had just been done.
      const seconds = (((performance.now() - startedAt) / 1000) * (total - now)) / (now - done);
      const left = Format.TimeFormat(Math.ceil(seconds), {}, 1);
      bar.update(now, { done: whole(Math.floor(now)), left: `${left} left` });
    },
    stop: () => bar.stop(),
  };
}
