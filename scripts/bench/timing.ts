/** Does some work and returns how many operations that was. */
export type Workload = () => number;

const WARM_UP_SECONDS = 1;
const TURN_SECONDS = 0.25;
const TURNS = 7;

/** This process's CPU time, garbage collection included, which other programs hardly disturb. */
function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function rateOver(seconds: number, workload: Workload): number {
  const start = cpuSeconds();
  let operations = 0;
  do operations += workload();
  while (cpuSeconds() - start < seconds);
  return operations / (cpuSeconds() - start);
}

/** Operations a second, by workload. The workloads take turns, and each gets its median. */
export function ratesSideBySide<Name extends string>(
  workloads: Readonly<Record<Name, Workload>>,
): (name: Name) => number {
  const runs = Object.entries<Workload>(workloads).map(([name, workload]) => {
    rateOver(WARM_UP_SECONDS, workload);
    return { name, workload, rates: [] as number[] };
  });
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { workload, rates } of runs) rates.push(rateOver(TURN_SECONDS, workload));
  }
  return (name) =>
    runs.find((run) => run.name === name)?.rates.sort((a, b) => a - b)[(TURNS - 1) / 2] ??
    Number.NaN;
}
