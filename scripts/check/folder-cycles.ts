export interface Import {
  readonly from: string;
  readonly to: string;
}

/** An import between two things in one folder. A folder's name ends with a slash. */
interface Step extends Import {
  readonly example: Import;
}

function stepOf(example: Import): Step {
  const [from = [], to = []] = [example.from, example.to].map((path) => path.split(/(?<=\/)/));
  const depth = from.findIndex((part, at) => part !== to[at]) + 1;
  return { from: from.slice(0, depth).join(''), to: to.slice(0, depth).join(''), example };
}

/** The shortest way from `folder` to a sibling folder and back, through loose files too. */
function cycleFrom(folder: string, steps: readonly Step[]): Step[] | undefined {
  const ways = new Map<string, Step[]>([[folder, []]]);
  for (const [place, way] of ways) {
    for (const step of steps.filter(({ from }) => from === place)) {
      if (step.to === folder && way.some(({ to }) => to.endsWith('/'))) return [...way, step];
      if (!ways.has(step.to)) ways.set(step.to, [...way, step]);
    }
  }
  return undefined;
}

/** Cycles between sibling folders at any depth, each as the imports that make it. */
export function folderCycles(imports: readonly Import[]): Import[][] {
  const steps = imports.map(stepOf);
  const cycles: Step[][] = [];
  for (const folder of new Set(steps.map(({ from }) => from))) {
    if (!folder.endsWith('/') || cycles.flat().some(({ from }) => from === folder)) continue;
    const cycle = cycleFrom(folder, steps);
    if (cycle) cycles.push(cycle);
  }
  return cycles.map((cycle) => cycle.map(({ example }) => example));
}
