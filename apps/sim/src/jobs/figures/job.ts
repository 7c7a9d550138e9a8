import { PRUNING } from '@liars-dice/ai/lab';
import { RULE_SETS, type RuleSetName } from '@liars-dice/rules';
import * as v from 'valibot';
import { parseBot } from '../../bots/resolve';
import type { Job } from '../../run/job';
import { readBot } from '../exploit/read-bot';
import { readingsOf, sharesByHistory } from '../exploit/readings';
import { ExperimentState, experimentJob } from '../matches/experiment';
import { emptyTally, matchesIn, type PairingTally } from '../matches/pairing-tally';
import { decisionCost } from './decision-cost';

const HISTORIES = 8;
/** About how many matches take as long as a reading, so that the progress bar moves evenly. */
const MATCHES_PER_READING = 10_000;

export interface DuelRequest {
  readonly bot: string;
  readonly rival: string;
  readonly rules: RuleSetName;
  readonly players: number;
}

export interface ReaderRequest {
  readonly bot: string;
  readonly rules: RuleSetName;
  readonly pruning: keyof typeof PRUNING;
  /** Rounds that the bot has played against itself first. */
  readonly after: number;
}

/** Answers a study's questions. An answer is empty until it has been measured. */
export interface Measurements {
  duel(request: DuelRequest): PairingTally;
  /** The reader's share for each history that was read. */
  reader(request: ReaderRequest): readonly number[];
  /** The time of a hard decision over an easy one's, for each repeat. */
  cost(rules: RuleSetName): readonly number[];
}

export interface Requests {
  readonly duels: readonly DuelRequest[];
  readonly readers: readonly ReaderRequest[];
  readonly costs: readonly RuleSetName[];
}

const FiguresState = v.object({
  experiment: ExperimentState,
  /** Every reading of every reader request, in order. */
  shares: v.array(v.number()),
  costs: v.array(v.array(v.number())),
});
export type FiguresState = v.InferOutput<typeof FiguresState>;

const indexIn = <Request>(list: readonly Request[], request: Request): number =>
  list.findIndex((other) => JSON.stringify(other) === JSON.stringify(request));

const historiesOf = ({ after }: ReaderRequest): number => (after > 0 ? HISTORIES : 1);

/** Every measurement that the studies ask for, each once. */
export function collectRequests(
  studies: readonly ((measured: Measurements) => unknown)[],
): Requests {
  const duels: DuelRequest[] = [];
  const readers: ReaderRequest[] = [];
  const costs: RuleSetName[] = [];
  const noting =
    <Request, Answer>(list: Request[], empty: Answer) =>
    (request: Request): Answer => {
      if (indexIn(list, request) < 0) list.push(request);
      return empty;
    };
  for (const study of studies) {
    study({
      duel: noting(duels, emptyTally()),
      reader: noting(readers, []),
      cost: noting(costs, []),
    });
  }
  return { duels, readers, costs };
}

export function measurementsOf(
  { duels, readers, costs }: Requests,
  state: FiguresState,
): Measurements {
  return {
    duel: (request) => state.experiment.tallies[indexIn(duels, request)] ?? emptyTally(),
    cost: (rules) => state.costs[costs.indexOf(rules)] ?? [],
    reader(request) {
      const start = readers
        .slice(0, indexIn(readers, request))
        .reduce((sum, earlier) => sum + 2 * historiesOf(earlier), 0);
      return sharesByHistory(state.shares.slice(start, start + 2 * historiesOf(request)));
    },
  };
}

export function figuresJob(
  requests: Requests,
  settings: { seed: string; matches: number },
): Job<FiguresState> {
  const { seed, matches } = settings;
  const experiment = experimentJob({
    command: 'figures',
    settings,
    matches,
    outside: { moveTimeout: 0 },
    pairings: requests.duels.map(({ bot, rival, rules, players }) => ({
      bots: [parseBot(bot), parseBot(rival)],
      rules: RULE_SETS[rules],
      players,
      seed,
    })),
  });
  const readings = requests.readers.flatMap((request) =>
    readingsOf({
      bot: parseBot(request.bot),
      rules: RULE_SETS[request.rules],
      pruning: PRUNING[request.pruning],
      after: request.after,
      samples: historiesOf(request),
      seed,
    }),
  );
  return {
    command: 'figures',
    settings,
    stateSchema: FiguresState,
    initial: { experiment: experiment.initial, shares: [], costs: [] },
    total: experiment.total + MATCHES_PER_READING * readings.length,
    unit: "matches' worth of work",
    done: (state) =>
      matchesIn(state.experiment.tallies) + MATCHES_PER_READING * state.shares.length,
    async *advance(from, pool, showProgress) {
      let state = from;
      // Timed first and one at a time, while the other workers are idle.
      for (const rules of requests.costs.slice(state.costs.length)) {
        state = {
          ...state,
          costs: [...state.costs, await pool.run(decisionCost, { rules, seed })],
        };
        yield state;
      }
      for await (const next of experiment.advance(state.experiment, pool, showProgress)) {
        state = { ...state, experiment: next };
        yield state;
      }
      for await (const share of pool.inOrder(readBot, readings.slice(state.shares.length))) {
        state = { ...state, shares: [...state.shares, share] };
        yield state;
      }
    },
  };
}
