import {
  addDeal,
  addSums,
  emptySums,
  probeAround,
  sampleMean,
  startSearch,
  stepSearch,
} from '@liars-dice/ai/lab';
import { seededRandom } from '@liars-dice/rules';
import * as v from 'valibot';
import type { Job } from '../../run/job';
import type { Pool } from '../../run/pool';
import { Count, listOf, RatioSums } from '../../run/schemas';
import { matchesPerDeal } from '../matches/block';
import { addForfeits, Forfeits, noForfeits, winRate } from '../matches/pairing-tally';
import {
  botAt,
  dealsFor,
  PROBES_PER_ITERATION,
  searchMatches,
  startingPosition,
  type TuningPlan,
} from './plan';
import { playTrials, type Trial, type TrialResult, tableAt } from './trials';

const HISTORY_STAGES = 25;
const CONFIRM_BLOCK_MATCHES = 240;

/** The start and the result at one table, on the same dice. `gain` sums their difference by deal. */
const Comparison = v.object({ deals: Count, start: RatioSums, tuned: RatioSums, gain: RatioSums });
export type Comparison = v.InferOutput<typeof Comparison>;

const TuningState = v.object({
  search: v.object({
    iteration: Count,
    position: listOf(v.number()),
    average: listOf(v.number()),
    spread: v.number(),
  }),
  /** The probes' win rates since the last entry of `history`. */
  stageRates: v.array(v.number()),
  history: v.array(
    v.object({
      iteration: Count,
      position: listOf(v.number()),
      winRate: v.nullable(v.object({ value: v.number(), low: v.number(), high: v.number() })),
    }),
  ),
  confirmedBlocks: Count,
  /** These two have one entry for each table. */
  comparisons: v.array(Comparison),
  rivalForfeits: v.array(Forfeits),
  botForfeits: v.optional(Forfeits, noForfeits),
});
export type TuningState = v.InferOutput<typeof TuningState>;

function withForfeits(state: TuningState, { table, first, second }: TrialResult): TuningState {
  const added = (before: Forfeits, side: 0 | 1): Forfeits =>
    [first, second].map(({ tally }) => tally.sides[side].forfeits).reduce(addForfeits, before);
  const rivalForfeits = state.rivalForfeits.with(
    table,
    added(state.rivalForfeits[table] ?? noForfeits(), 1),
  );
  return { ...state, rivalForfeits, botForfeits: added(state.botForfeits, 0) };
}

async function iterate(plan: TuningPlan, state: TuningState, pool: Pool): Promise<TuningState> {
  const { iterations, probeMatches } = plan;
  const random = seededRandom(plan.seed, state.search.iteration);
  const probes = Array.from({ length: PROBES_PER_ITERATION }, () =>
    probeAround(state.search, iterations, random),
  );
  const trials = probes.map(({ ahead, behind }, index): Trial => {
    const serial = state.search.iteration * PROBES_PER_ITERATION + index;
    const table = serial % plan.tables.length;
    return {
      table,
      versions: [botAt(plan, ahead), botAt(plan, behind)],
      seed: `${plan.seed}/tune/${serial}`,
      firstDeal: 0,
      deals: dealsFor(probeMatches, tableAt(plan, table)),
    };
  });
  const gaps: number[] = [];
  const stageRates = [...state.stageRates];
  let next = state;
  for await (const result of playTrials(plan, pool, trials)) {
    const ahead = winRate(result.first.tally)?.value ?? 0;
    const behind = winRate(result.second.tally)?.value ?? 0;
    gaps.push(ahead - behind);
    stageRates.push((ahead + behind) / 2);
    next = withForfeits(next, result);
  }
  const results = probes.map((probe, index) => ({ probe, gap: gaps[index] ?? 0 }));
  const search = stepSearch(state.search, iterations, results);
  const { iteration, position } = search;
  const stageEnds =
    iteration % Math.ceil(iterations / HISTORY_STAGES) === 0 || iteration === iterations;
  if (!stageEnds) return { ...next, search, stageRates };
  const history = [...state.history, { iteration, position, winRate: sampleMean(stageRates) }];
  return { ...next, search, stageRates: [], history };
}

const noComparison = (): Comparison => ({
  deals: 0,
  start: emptySums(),
  tuned: emptySums(),
  gain: emptySums(),
});

function compare(before: Comparison, { first, second }: TrialResult, perDeal: number): Comparison {
  const gain = emptySums();
  second.dealWins.forEach((wins, deal) => {
    addDeal(gain, wins - (first.dealWins[deal] ?? 0), perDeal);
  });
  return {
    deals: before.deals + first.tally.deals,
    start: addSums(before.start, first.tally.sides[0].wins),
    tuned: addSums(before.tuned, second.tally.sides[0].wins),
    gain: addSums(before.gain, gain),
  };
}

/** The blocks of the confirmation that are still to play. They go round the tables. */
function* confirmingTrials(
  plan: TuningPlan,
  { search, confirmedBlocks }: TuningState,
): Generator<Trial> {
  const versions = [plan.bot, botAt(plan, search.average)] as const;
  const blocks = plan.tables.length * Math.ceil(plan.confirmMatches / CONFIRM_BLOCK_MATCHES);
  for (let block = confirmedBlocks; block < blocks; block++) {
    const table = block % plan.tables.length;
    const lap = Math.floor(block / plan.tables.length);
    const dealsBefore = (laps: number): number =>
      dealsFor(Math.min(laps * CONFIRM_BLOCK_MATCHES, plan.confirmMatches), tableAt(plan, table));
    const firstDeal = dealsBefore(lap);
    yield {
      table,
      versions,
      seed: `${plan.seed}/confirm/${table}`,
      firstDeal,
      deals: dealsBefore(lap + 1) - firstDeal,
    };
  }
}

async function* confirm(
  plan: TuningPlan,
  from: TuningState,
  pool: Pool,
): AsyncGenerator<TuningState> {
  let state = from;
  for await (const result of playTrials(plan, pool, confirmingTrials(plan, from))) {
    const { table } = result;
    const comparison = compare(
      state.comparisons[table] ?? noComparison(),
      result,
      matchesPerDeal(tableAt(plan, table)),
    );
    state = {
      ...withForfeits(state, result),
      confirmedBlocks: state.confirmedBlocks + 1,
      comparisons: state.comparisons.with(table, comparison),
    };
    yield state;
  }
}

/** Searches, then sets the result against the start on dice that the search never saw. */
export function tuningJob(plan: TuningPlan, settings: object): Job<TuningState> {
  return {
    command: 'tune',
    settings,
    stateSchema: TuningState,
    initial: {
      search: startSearch(startingPosition(plan)),
      stageRates: [],
      history: [],
      confirmedBlocks: 0,
      comparisons: plan.tables.map(noComparison),
      rivalForfeits: plan.tables.map(noForfeits),
      botForfeits: noForfeits(),
    },
    total: plan.tables.reduce(
      (sum, table) => sum + 2 * dealsFor(plan.confirmMatches, table) * matchesPerDeal(table),
      searchMatches(plan, plan.iterations),
    ),
    unit: 'matches',
    done: ({ search, comparisons }) =>
      comparisons.reduce(
        (sum, { start }) => sum + 2 * start[1],
        searchMatches(plan, search.iteration),
      ),
    async *advance(from, pool) {
      let state = from;
      while (state.search.iteration < plan.iterations) {
        state = await iterate(plan, state, pool);
        yield state;
      }
      yield* confirm(plan, state, pool);
    },
  };
}
