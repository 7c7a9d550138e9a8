import { type Constant, rounded, type Values, withValues } from '../../bots/constants';
import type { BotSpec, OutsideOptions, TunableBot } from '../../bots/spec';
import type { NamedRules } from '../../input/rules';
import { matchesPerDeal } from '../matches/block';

export const PROBES_PER_ITERATION = 8;
/** Tables of two to six divide this, so they all play the same number of matches. */
const MATCH_UNIT = 60;
const MOST_ITERATIONS = 200;
const DECIMALS = 4;

/** One opponent at one table. The tuner weighs all of them equally. */
export interface TuningTable extends NamedRules {
  readonly rival: BotSpec;
  readonly players: number;
  readonly series?: number;
}

export interface TuningPlan {
  readonly bot: TunableBot;
  readonly params: readonly Constant[];
  readonly tables: readonly TuningTable[];
  readonly seed: string;
  readonly iterations: number;
  /** Matches at each of a probe's two points. */
  readonly probeMatches: number;
  /** Matches that the start and the result each play at every table, on fresh dice. */
  readonly confirmMatches: number;
  readonly outside: OutsideOptions;
}

/** Spends a budget on more iterations first, and then on longer probes. */
export function divideBudget(
  matches: number,
  confirm: number,
  tables: readonly TuningTable[],
): Pick<TuningPlan, 'iterations' | 'probeMatches' | 'confirmMatches'> {
  const unit = Math.max(MATCH_UNIT, ...tables.map(matchesPerDeal));
  const units = Math.ceil(matches / (2 * PROBES_PER_ITERATION * unit));
  const unitsPerProbe = Math.ceil(units / MOST_ITERATIONS);
  return {
    iterations: Math.ceil(units / unitsPerProbe),
    probeMatches: unitsPerProbe * unit,
    confirmMatches: Math.ceil(confirm / tables.length / MATCH_UNIT) * MATCH_UNIT,
  };
}

/** How many deals a table needs to play at least this many matches. */
export const dealsFor = (matches: number, table: TuningTable): number =>
  Math.ceil(matches / matchesPerDeal(table));

/** The matches that the search plays in its first iterations. Its probes go round the tables. */
export function searchMatches({ tables, probeMatches }: TuningPlan, iterations: number): number {
  return tables.reduce((sum, table, index) => {
    const probes = Math.ceil((iterations * PROBES_PER_ITERATION - index) / tables.length);
    return sum + 2 * probes * dealsFor(probeMatches, table) * matchesPerDeal(table);
  }, 0);
}

export function startingPosition({ params }: TuningPlan): number[] {
  return params.map(({ value, min, max }) => (value - min) / (max - min));
}

/** The values at a position, rounded as their file will be, so that the file is what was confirmed. */
export function valuesAt({ params }: TuningPlan, position: readonly number[]): Values {
  const entries = params.map((constant, axis) => {
    const { name, min, max } = constant;
    return [name, rounded(constant, min + (position[axis] ?? 0) * (max - min), DECIMALS)];
  });
  return Object.fromEntries(entries);
}

export const botAt = (plan: TuningPlan, position: readonly number[]): TunableBot =>
  withValues(plan.bot, valuesAt(plan, position));
