import { addDeal, type Estimate, emptySums, mean } from '@liars-dice/ai/lab';
import type { RuleSetName } from '@liars-dice/rules';
import type { Timings } from '../../jobs/figures/decision-cost';
import type { Measurements } from '../../jobs/figures/measurements';
import { withInterval } from '../figures';
import { type Cell, type FigureTable, judged, row } from './study';

const MOST_RATIO = 500;
const MOST_MS = 50;
const MATCHES = 12;
/** The game's largest table, where a bot has most rivals and most rounds to read. */
const CROWD = { players: 6, matches: 2 };

type Way = keyof Timings;
const WAYS = { agent: 'through an agent', decide: 'through decide' };

/** The time of hard's decisions over easy's, with each match as one sample. */
export function costRatio(times: Timings[Way] | undefined): Estimate | null {
  const { hard = [], easy = [] } = times ?? {};
  const sums = emptySums();
  for (const [match, time] of hard.entries()) addDeal(sums, time, easy[match] ?? 0);
  const ratio = mean(sums, hard.length);
  return ratio && { ...ratio, low: Math.max(0, ratio.low) };
}

function ratioCell(measured: Measurements, rules: RuleSetName, way: Way): Cell {
  const ratio = costRatio(measured.timings(rules, 2, MATCHES)?.[way]);
  const text = withInterval(ratio, (value) => value.toFixed(0));
  return judged(text, ratio?.value, { most: MOST_RATIO });
}

function slowestCell(measured: Measurements, rules: RuleSetName, way: Way): Cell {
  const headsUp = measured.timings(rules, 2, MATCHES)?.[way];
  const crowded = measured.timings(rules, CROWD.players, CROWD.matches)?.[way];
  const slowest = headsUp && crowded && Math.max(headsUp.slowest, crowded.slowest);
  const text = slowest === undefined ? 'no data' : `${slowest.toFixed(1)} ms`;
  return judged(text, slowest, { most: MOST_MS });
}

export function costTable(presets: readonly RuleSetName[]): FigureTable {
  const ways = ['agent', 'decide'] as const;
  return {
    title: 'The cost of a decision',
    about: [
      'Hard and easy are timed on the same views, from a heads-up series in which hard leans on shrewd, and the slowest decision is also sought at six seats.',
      'An agent reads each reveal once, while decide reads the whole match again for every move.',
      'Each decision counts at the least CPU time of three tries, and these figures alone differ from run to run.',
    ],
    head: ['Measure', 'Target', ...presets],
    rows: [
      ...ways.map((way) =>
        row('cost', (measured) => [
          `hard over easy, ${WAYS[way]}`,
          `at most ${MOST_RATIO} times`,
          ...presets.map((rules) => ratioCell(measured, rules, way)),
        ]),
      ),
      ...ways.map((way) =>
        row('slowest', (measured) => [
          `hard's slowest, ${WAYS[way]}`,
          `at most ${MOST_MS} ms`,
          ...presets.map((rules) => slowestCell(measured, rules, way)),
        ]),
      ),
    ],
  };
}
