import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

export interface SimulatorRun {
  readonly matches: number;
  readonly seconds: number;
  readonly megabytes: number;
}

const FIRST_TRY = 100;

/** A timed heads-up Classic duel. */
export async function timeDuel(
  bots: readonly string[],
  matches: number,
  workers: number,
): Promise<SimulatorRun> {
  const duel = ['duel', ...bots, '--matches', `${matches}`, '--workers', `${workers}`];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [
    process.env.LIARS_SIM ?? '',
    ...duel,
    '--rules',
    'classic',
    '--json',
    '--timing',
  ]);
  const result = JSON.parse(stdout);
  // A forfeit ends a match early, which would pass for speed.
  if (result.sides.some((side: { forfeits: { total: number } }) => side.forfeits.total > 0)) {
    throw new Error(`A bot forfeited in liars-sim ${duel.join(' ')}.`);
  }
  const { seconds, peakMemoryBytes } = JSON.parse(stderr.trimEnd().split('\n').at(-1) ?? '');
  return { matches: result.matches, seconds, megabytes: peakMemoryBytes / 1e6 };
}

/** A duel on one worker, made longer until it lasts about `seconds`, whatever the bots' speed. */
export async function duelLasting(bots: readonly string[], seconds: number): Promise<SimulatorRun> {
  let run = await timeDuel(bots, FIRST_TRY, 1);
  while (run.seconds < 0.7 * seconds) {
    const enough = (run.matches * seconds) / run.seconds;
    run = await timeDuel(bots, Math.ceil(enough / FIRST_TRY) * FIRST_TRY, 1);
  }
  return run;
}
