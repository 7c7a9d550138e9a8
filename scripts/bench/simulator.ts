import { spawnSync } from 'node:child_process';

export interface SimulatorRun {
  readonly matches: number;
  readonly seconds: number;
  readonly megabytes: number;
}

const FIRST_TRY = 100;

/** A timed heads-up Classic duel. */
export function timeDuel(bots: readonly string[], matches: number, workers: number): SimulatorRun {
  const duel = ['duel', ...bots, '--matches', `${matches}`, '--workers', `${workers}`];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [process.env.LIARS_SIM ?? '', ...duel, '--rules', 'classic', '--json', '--timing'],
    { encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(`liars-sim ${duel.join(' ')} failed: ${stderr}`);
  const result = JSON.parse(stdout);
  // A forfeit ends a match early, which would pass for speed.
  if (result.sides.some((side: { forfeits: { total: number } }) => side.forfeits.total > 0)) {
    throw new Error(`A bot forfeited in liars-sim ${duel.join(' ')}.`);
  }
  const { seconds, peakMemoryBytes } = JSON.parse(stderr.trimEnd().split('\n').at(-1) ?? '');
  return { matches: result.matches, seconds, megabytes: peakMemoryBytes / 1e6 };
}

/** A duel on one worker, made longer until it lasts about `seconds`, whatever the bots' speed. */
export function duelLasting(bots: readonly string[], seconds: number): SimulatorRun {
  let run = timeDuel(bots, FIRST_TRY, 1);
  while (run.seconds < 0.7 * seconds) {
    const enough = (run.matches * seconds) / run.seconds;
    run = timeDuel(bots, Math.ceil(enough / FIRST_TRY) * FIRST_TRY, 1);
  }
  return run;
}
