/** Does some work and returns how many operations that was. */
export type Workload = () => number | Promise<number>;

const WARM_UP_SECONDS = 1;
const TURN_SECONDS = 0.25;
const TURNS = 15;

/** This process's CPU time, garbage collection included, which other programs hardly disturb. */
function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function rateOver(seconds: number, workload: Workload): Promise<number> {
  const start = cpuSeconds();
  let operations = 0;
  do operations += await workload();
  while (cpuSeconds() - start < seconds);
  return operations / (cpuSeconds() - start);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Operations a second, by workload. The workloads take turns, and each gets its median. */
export async function ratesSideBySide<Name extends string>(
  workloads: Readonly<Record<Name, Workload>>,
): Promise<(name: Name) => number> {
  const runs = Object.entries<Workload>(workloads).map(([name, workload]) => ({
    name,
    workload,
    rates: [] as number[],
  }));
  for (const { workload } of runs) await rateOver(WARM_UP_SECONDS, workload);
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { workload, rates } of runs) rates.push(await rateOver(TURN_SECONDS, workload));
  }
  return (name) => median(runs.find((run) => run.name === name)?.rates ?? []);
}
