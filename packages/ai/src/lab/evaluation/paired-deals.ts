import { type Agent, createHost, type Host, playMatch } from '@liars-dice/projection';
import { LiarsDiceError, type RuleSet, type RuleSetName, seededRandom } from '@liars-dice/rules';
import { countPlay, noPlay } from '../../statistics/play-counts';
import { addDeal, emptySums, type RatioSums } from '../../statistics/sums';
import { addDealHabits, addHabits, type Habits } from './habits';

/** Deals to play, each once with the first agent in every seat. One seed gives the same dice. */
export interface DealPlan {
  readonly rules: RuleSet | RuleSetName;
  readonly seed: string;
  /** The bot to measure, then its rivals. */
  readonly agents: readonly [Agent, ...Agent[]];
  readonly deals: number;
  /** Counted from 0, so that a long run can be played in parts. */
  readonly firstDeal?: number;
  /** Hears of each match. `error` is there if an agent failed, which gives the other side the win. */
  onMatch?(played: { match: number; host: Host; botSeat: number; failure?: Failure }): void;
}

type Failure = Extract<Awaited<ReturnType<typeof playMatch>>, { ok: false }>;

/** What `playDeals` measured. */
export interface Evaluation {
  readonly deals: number;
  readonly moves: number;
  readonly wins: RatioSums;
  /** The bot's wins on each deal, for comparing two bots on the same dice. */
  readonly dealWins: readonly number[];
  /** The bot's, then its rivals' together. */
  readonly habits: readonly [Habits, Habits];
}

/** Plays paired deals. Without `onMatch`, an agent that fails is an error. */
export async function playDeals(plan: DealPlan): Promise<Evaluation> {
  const { rules, deals, firstDeal = 0 } = plan;
  const [bot, ...rivals] = plan.agents;
  const players = plan.agents.length;
  const [wins, habits] = [emptySums(), [addHabits(), addHabits()] as const];
  const dealWins: number[] = [];
  let moves = 0;
  for (let deal = firstDeal; deal < firstDeal + deals; deal++) {
    const seed = `${plan.seed}/${deal}`;
    const counts = [noPlay(), noPlay()] as const;
    let won = 0;
    for (let botSeat = 0; botSeat < players; botSeat++) {
      const host = createHost({ rules, players, seed, opener: deal % players });
      // With the host's draws, which go by seat, a bot and its copy would replay one match.
      const random = seededRandom(seed, botSeat);
      const agents = rivals.toSpliced(botSeat, 0, bot);
      const end = await playMatch({ ...host, botRandom: () => random }, agents);
      if (!end.ok && !plan.onMatch) throw new LiarsDiceError(end.error.code, end.error.message);
      const match = deal * players + botSeat + 1;
      plan.onMatch?.({ match, host, botSeat, failure: end.ok ? undefined : end });
      if (end.ok ? end.winner === botSeat : end.seat !== botSeat) won++;
      const table = host.table();
      moves += table.history.reduce((sum, { bids }) => sum + bids.length + 1, table.bids.length);
      for (const seat of agents.keys()) countPlay(table, seat, counts[seat === botSeat ? 0 : 1]);
    }
    addDeal(wins, won, players);
    dealWins.push(won);
    for (const side of [0, 1] as const) addDealHabits(habits[side], counts[side]);
  }
  return { deals, moves, wins, dealWins, habits };
}
