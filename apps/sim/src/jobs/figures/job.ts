import type { Job } from '../../run/job';
import type { Pool } from '../../run/pool';
import { timeDecisions } from './decision-cost';
import { countHabits, playWins } from './duels';
import {
  type Inputs,
  type Kind,
  type Measurements,
  NO_RESULTS,
  type ResultOf,
  Results,
} from './measurements';
import { readShare } from './readers';
import { measureSuspicion } from './suspicion';

const KINDS: readonly Kind[] = ['timings', 'shares', 'rates', 'suspicions', 'wins'];

const TASKS: {
  readonly [Of in Kind]: (input: Inputs[Of]) => ResultOf<Of> | Promise<ResultOf<Of>>;
} = {
  timings: timeDecisions,
  shares: readShare,
  rates: countHabits,
  suspicions: measureSuspicion,
  wins: playWins,
};

/** About how long each kind of task takes, so that the progress bar moves evenly. */
const STEPS: Readonly<Record<Kind, number>> = {
  timings: 5,
  shares: 10,
  rates: 2,
  suspicions: 2,
  wins: 1,
};

/** Does the tasks of one kind that have no result yet, and yields the results after each. */
async function* fill<Of extends Kind>(
  kind: Of,
  { asked }: Measurements,
  from: Results,
  pool: Pool,
): AsyncGenerator<Results> {
  const missing = [...asked[kind]].filter(([key]) => !(key in from[kind]));
  // Timings go one at a time, while the other workers are idle.
  const groups = kind === 'timings' ? missing.map((task) => [task]) : [missing];
  let results = from;
  for (const group of groups) {
    const keys = group.map(([key]) => key);
    const inputs = group.map(([, input]) => input);
    for await (const result of pool.inOrder<Inputs[Of], ResultOf<Of>>(TASKS[kind], inputs)) {
      results = { ...results, [kind]: { ...results[kind], [keys.shift() ?? '']: result } };
      yield results;
    }
  }
}

/**
 * Measures what `study` asks for, then lets it ask again, until it has all that it wants. So a
 * figure that is too close to call can ask for more matches.
 */
export function figuresJob(
  study: (results: Results) => Measurements,
  settings: object,
  onCloserLook: () => void,
): Job<Results> {
  const { asked } = study(NO_RESULTS);
  const steps = (isCounted: (kind: Kind, key: string) => boolean): number =>
    KINDS.reduce(
      (total, kind) =>
        total + STEPS[kind] * [...asked[kind].keys()].filter((key) => isCounted(kind, key)).length,
      0,
    );
  return {
    command: 'figures',
    settings,
    stateSchema: Results,
    initial: NO_RESULTS,
    total: steps(() => true),
    unit: 'steps',
    done: (results) => steps((kind, key) => key in results[kind]),
    async *advance(from, pool) {
      let results = from;
      for (let pass = 0; ; pass++) {
        const measured = study(results);
        const wanting = KINDS.filter((kind) =>
          [...measured.asked[kind].keys()].some((key) => !(key in results[kind])),
        );
        if (wanting.length === 0) return;
        if (pass === 1) onCloserLook();
        for (const kind of wanting) {
          for await (const next of fill(kind, measured, results, pool)) {
            results = next;
            yield results;
          }
        }
      }
    },
  };
}
