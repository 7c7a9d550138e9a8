import type { ScorerWeights } from '@liars-dice/ai';
import { average, LEARNER, PRUNING, type TrainingPlan } from '@liars-dice/ai/lab';
import * as v from 'valibot';
import type { NamedRules } from '../../input/rules';
import type { Job } from '../../run/job';
import type { Pool } from '../../run/pool';
import { Count, listOf } from '../../run/schemas';
import { readBot } from '../exploit/read-bot';
import { readingsOf } from '../exploit/readings';
import { trainStretch } from './stretch';

/** A few seconds of work, which is the most that Ctrl-C or a crash can lose. */
const STRETCH_ROUNDS = 25_000;

const Numbers = listOf(v.number());
const Scorer = v.object({ version: v.literal(1), step: v.number(), weights: v.string() });

const TrainState = v.object({
  training: v.nullable(
    v.object({
      batches: Count,
      rounds: Count,
      weights: Numbers,
      averaged: Numbers,
      momentum: Numbers,
      variance: Numbers,
      critic: Numbers,
    }),
  ),
  /** The reader's share in each rule set, at each check so far. */
  checks: v.array(v.object({ rounds: Count, readerWins: v.array(v.number()) })),
  /** The least readable weights so far. */
  best: v.nullable(v.object({ rounds: Count, readerWins: v.number(), scorer: Scorer })),
});
export type TrainState = v.InferOutput<typeof TrainState>;

export interface TrainSettings extends TrainingPlan {
  readonly checks: number;
  readonly ruleSets: readonly NamedRules[];
}

function readScorer(
  scorer: ScorerWeights,
  { ruleSets, seed }: TrainSettings,
  pool: Pool,
): Promise<number[]> {
  const bot = { name: 'checkpoint', kind: 'persona', persona: { ...LEARNER, scorer } } as const;
  return Promise.all(
    ruleSets.map(async ({ rules }) => {
      const readings = readingsOf({ bot, rules, pruning: PRUNING.coarse, seed });
      return average(await Promise.all(readings.map((reading) => pool.run(readBot, reading))));
    }),
  );
}

export function trainingJob(
  settings: TrainSettings,
  onCheck: (check: TrainState['checks'][number]) => void,
): Job<TrainState> {
  const { seed, rounds, entropy } = settings;
  return {
    command: 'train',
    settings,
    stateSchema: TrainState,
    initial: { training: null, checks: [], best: null },
    total: rounds,
    unit: 'rounds',
    done: ({ training }) => Math.min(rounds, training?.rounds ?? 0),
    async *advance(from, pool) {
      let state = from;
      while (state.checks.length < settings.checks) {
        const checkAt = Math.round((rounds * (state.checks.length + 1)) / settings.checks);
        const untilRounds = Math.min(checkAt, (state.training?.rounds ?? 0) + STRETCH_ROUNDS);
        const { training, scorer } = await pool.run(trainStretch, {
          plan: { seed, rounds, entropy },
          from: state.training,
          untilRounds,
        });
        state = { ...state, training };
        yield state;
        if (training.rounds < checkAt) continue;

        const check = {
          rounds: training.rounds,
          readerWins: await readScorer(scorer, settings, pool),
        };
        const readerWins = average(check.readerWins);
        const best =
          state.best && state.best.readerWins < readerWins
            ? state.best
            : { rounds: check.rounds, readerWins, scorer };
        state = { training, checks: [...state.checks, check], best };
        onCheck(check);
        yield state;
      }
    },
  };
}
