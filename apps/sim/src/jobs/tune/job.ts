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
import { addForfeits, Forfeits, noForfeits } from '../matches/pairing-tally';
import { PROBES_PER_ITERATION, personaAt, startingPosition, type TuningPlan } from './plan';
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
});
export type TuningState = v.InferOutput<typeof TuningState>;

function withForfeits(
  counts: readonly Forfeits[],
  { table, first, second }: TrialResult,
): Forfeits[] {
  const added = addForfeits(first.tally.sides[1].forfeits, second.tally.sides[1].forfeits);
  return counts.with(table, addForfeits(counts[table] ?? noForfeits(), added));
}

async function iterate(plan: TuningPlan, state: TuningState, pool: Pool): Promise<TuningState> {
  const { iterations, probeMatches } = plan;
  const random = seededRandom(plan.seed, state.search.iteration);
  const probes = Array.from({ length: PROBES_PER_ITERATION }, () =>
    probeAround(state.search, iterations, random),
  );
  const trials = probes.map(({ ahead, behind }, index): Trial => {
    const serial = state.search.iteration * PROBES_PER_ITERATION + index;
    return {
      table: serial % plan.tables.length,
      personas: [personaAt(plan, ahead), personaAt(plan, behind)],
      seed: `${plan.seed}/tune/${serial}`,
      matchesBefore: 0,
      matches: probeMatches,
    };
  });
  const gaps: number[] = [];
  const stageRates = [...state.stageRates];
  let { rivalForfeits } = state;
  for await (const result of playTrials(plan, pool, trials)) {
    const ahead = result.first.tally.wins[0] / probeMatches;
    const behind = result.second.tally.wins[0] / probeMatches;
    gaps.push(ahead - behind);
    stageRates.push((ahead + behind) / 2);
    rivalForfeits = withForfeits(rivalForfeits, result);
  }
  const results = probes.map((probe, index) => ({ probe, gap: gaps[index] ?? 0 }));
  const search = stepSearch(state.search, iterations, results);
  const { iteration, position } = search;
  const stageEnds =
    iteration % Math.ceil(iterations / HISTORY_STAGES) === 0 || iteration === iterations;
  if (!stageEnds) return { ...state, search, stageRates, rivalForfeits };
  const history = [...state.history, { iteration, position, winRate: sampleMean(stageRates) }];
  return { ...state, search, stageRates: [], history, rivalForfeits };
}

const noComparison = (): Comparison => ({
  deals: 0,
  start: emptySums(),
  tuned: emptySums(),
  gain: emptySums(),
});

function compare(before: Comparison, { first, second }: TrialResult, players: number): Comparison {
  const gain = emptySums();
  second.dealWins.forEach((wins, deal) => {
    addDeal(gain, wins - (first.dealWins[deal] ?? 0), players);
  });
  return {
    deals: before.deals + first.tally.deals,
    start: addSums(before.start, first.tally.wins),
    tuned: addSums(before.tuned, second.tally.wins),
    gain: addSums(before.gain, gain),
  };
}

async function* confirm(
  plan: TuningPlan,
  from: TuningState,
  pool: Pool,
): AsyncGenerator<TuningState> {
  const personas = [plan.bot.persona, personaAt(plan, from.search.average)] as const;
  const trials: Trial[] = [];
  for (let before = 0; before < plan.confirmMatches; before += CONFIRM_BLOCK_MATCHES) {
    const matches = Math.min(CONFIRM_BLOCK_MATCHES, plan.confirmMatches - before);
    for (const table of plan.tables.keys()) {
      trials.push({
        table,
        personas,
        seed: `${plan.seed}/confirm/${table}`,
        matchesBefore: before,
        matches,
      });
    }
  }
  let state = from;
  for await (const result of playTrials(plan, pool, trials.slice(from.confirmedBlocks))) {
    const { table } = result;
    const comparison = compare(
      state.comparisons[table] ?? noComparison(),
      result,
      tableAt(plan, table).players,
    );
    state = {
      ...state,
      confirmedBlocks: state.confirmedBlocks + 1,
      comparisons: state.comparisons.with(table, comparison),
      rivalForfeits: withForfeits(state.rivalForfeits, result),
    };
    yield state;
  }
}

export const matchesPerIteration = (plan: TuningPlan): number =>
  2 * PROBES_PER_ITERATION * plan.probeMatches;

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
    },
    total:
      plan.iterations * matchesPerIteration(plan) + 2 * plan.confirmMatches * plan.tables.length,
    unit: 'matches',
    done: ({ search, comparisons }) =>
      comparisons.reduce(
        (sum, { start }) => sum + 2 * start[1],
        search.iteration * matchesPerIteration(plan),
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
