import { constants } from 'node:os';
import { whole } from '../input/numbers';
import { note } from '../system/terminal';
import { openCheckpoint } from './checkpoint';
import type { Job, RunOptions } from './job';
import { createPool } from './pool';
import { startProgress } from './progress';

/**
 * Node forgets that `nohup` asked it to ignore a hang-up. But `nohup` also takes the output off the
 * terminal, and a run that writes to none has lost nothing when one closes.
 */
const USES_TERMINAL = process.stdout.isTTY || process.stderr.isTTY;
const STOP_SIGNALS = [
  'SIGINT',
  'SIGTERM',
  ...(USES_TERMINAL ? (['SIGHUP'] as const) : []),
] as const;

export function surviveHangUp(): void {
  if (!USES_TERMINAL) process.on('SIGHUP', () => {});
}

export interface Outcome<State> {
  readonly state: State;
  /** False after Ctrl-C, when `state` is the result so far. */
  readonly complete: boolean;
}

/**
 * Runs a job with a worker pool, a progress bar, checkpoints and Ctrl-C, then hands its outcome
 * to `deliver`. The checkpoint outlives a failed delivery, so the work is never lost.
 */
export async function runJob<State>(
  job: Job<State>,
  options: RunOptions,
  deliver: (outcome: Outcome<State>) => Promise<void> | void,
): Promise<void> {
  const checkpoint = openCheckpoint(job, options);
  let state = checkpoint.start;
  let complete = false;
  let stopped = false;
  const startedAt = performance.now();
  const pool = createPool(options.workers);
  const progress = startProgress(job.total, job.done(state), job.unit);

  // The handlers stay for good: npm passes Ctrl-C on, so one key press can arrive twice.
  const interruption = new Promise<void>((resolve) => {
    for (const signal of STOP_SIGNALS) {
      process.on(signal, () => {
        if (!complete) process.exitCode = 128 + constants.signals[signal];
        resolve();
      });
    }
  });
  async function work(): Promise<void> {
    for await (const next of job.advance(state, pool, progress.update)) {
      if (stopped) return;
      state = next;
      progress.update(job.done(state));
      checkpoint.offer(state);
    }
    complete = !stopped;
  }
  try {
    await Promise.race([work(), interruption]);
  } catch (error) {
    if (job.done(state) > 0) checkpoint.save(state);
    throw error;
  } finally {
    stopped = true;
    progress.stop();
    await pool.close();
  }
  const seconds = (performance.now() - startedAt) / 1000;

  if (!complete) {
    const resumable = checkpoint.save(state)
      ? ' Repeat the command with --resume to carry on.'
      : '';
    note(`Stopped after ${whole(job.done(state))} of ${whole(job.total)} ${job.unit}.${resumable}`);
  }
  try {
    await deliver({ state, complete });
  } catch (error) {
    if (complete && checkpoint.save(state))
      note('The work is saved. Repeat the command with --resume for its result.');
    throw error;
  }
  if (complete) checkpoint.finish(state);
  if (options.timing) {
    const peakMemoryBytes = process.resourceUsage().maxRSS * 1024;
    note(JSON.stringify({ seconds, peakMemoryBytes, workers: pool.workers }));
  }
}
