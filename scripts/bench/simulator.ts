import { spawnSync } from 'node:child_process';

export interface SimulatorRun {
  readonly movesPerSecond: number;
  readonly megabytes: number;
}

/** A timed heads-up Last Die duel between easy bots, which play on instinct alone. */
export function timeSimulator(matches: number, workers: number): SimulatorRun {
  const duel = `duel easy easy --rules last-die --matches ${matches} --workers ${workers}`;
  console.error(`Running liars-sim ${duel}`);
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [process.env.LIARS_SIM ?? '', ...duel.split(' '), '--json', '--timing'],
    { encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(`The simulator failed: ${stderr}`);
  const { seconds, peakMemoryBytes } = JSON.parse(stderr.trimEnd().split('\n').at(-1) ?? '');
  return { movesPerSecond: JSON.parse(stdout).moves / seconds, megabytes: peakMemoryBytes / 1e6 };
}
