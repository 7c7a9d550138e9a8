import { createHost, type Host } from '@liars-dice/projection';
import {
  LiarsDiceError,
  type RuleSet,
  type RuleSetName,
  seededRandom,
  type Table,
} from '@liars-dice/rules';
import { countTable } from '../../statistics/play-counts';
import { type AgentFailure, type Contestant, contest, type MatchStart } from './contest';
import {
  countPlaces,
  noDealCounts,
  type Performance,
  performanceOver,
  winsIn,
} from './performance';

/** Deals to play. A deal is one seed's dice, played once for each rotation of the seats. */
export interface DealPlan {
  readonly rules: RuleSet | RuleSetName;
  /** Plans with the same seed get the same dice. */
  readonly seed: string;
  /** Two or more, each as a way to make an agent. No agent ever sees a deal twice. */
  readonly bots: readonly (() => Contestant)[];
  /** One seat for each bot by default. The last bot fills any more. */
  readonly players?: number;
  readonly deals: number;
  /** Counted from 0, so that a long run can be played in parts. */
  readonly firstDeal?: number;
  /** Makes each deal this many matches on fresh dice, with the same agents in the same seats. */
  readonly series?: number;
  /** Carries agents on from deal to deal, for those that are slow to start and learn nothing. */
  readonly keepAgents?: boolean;
  /** Hears of each match. Without it, an agent that fails is an error. */
  onMatch?(played: PlayedMatch): void;
}

/** One match of a plan, once it has a result. */
export interface PlayedMatch extends Omit<MatchStart, 'seat'> {
  /** From 1, by deal, then rotation, then place in the series. */
  readonly number: number;
  readonly host: Host;
  /** The bot in each seat. */
  readonly bots: readonly number[];
  /** Between two bots, a failure gives the other the match. Among more, that seat resigns. */
  readonly failures: readonly AgentFailure[];
}

/** What `playDeals` measured. */
export interface Evaluation {
  readonly deals: number;
  readonly moves: number;
  /** For each bot. */
  readonly sides: readonly Performance[];
  /** The first bot's wins on each deal, for comparing two bots on the same dice. */
  readonly dealWins: readonly number[];
}

function movesIn({ history, bids }: Table): number {
  return history.reduce(
    (moves, round) => moves + round.bids.length + Number(round.call.type !== 'resign'),
    bids.length,
  );
}

/** Whom a bot follows matters, so three or more bots sit in a new order for each deal. */
function seating(
  plan: Required<Pick<DealPlan, 'seed' | 'bots' | 'players'>>,
  deal: number,
  rotation: number,
): number[] {
  const { players } = plan;
  const order = Array.from({ length: players }, (_, entrant) => entrant);
  if (plan.bots.length > 2) {
    const random = seededRandom(`${plan.seed}/order`, deal);
    const keys = order.map(random);
    order.sort((a, b) => (keys[a] ?? 0) - (keys[b] ?? 0));
  }
  return [...order.slice(players - rotation), ...order.slice(0, players - rotation)];
}

function checkPlan({
  bots,
  deals,
  players = bots.length,
  series = 1,
  firstDeal = 0,
}: DealPlan): void {
  const counts = [deals, firstDeal, series - 1, bots.length - 2, players - bots.length];
  if (counts.every((count) => Number.isInteger(count) && count >= 0)) return;
  throw new LiarsDiceError(
    'invalid-plan',
    'A plan needs two or more bots, a seat for each, and whole numbers of deals and matches.',
  );
}

/**
 * Measures bots on paired deals, so that the luck of the dice and of the seat largely cancels.
 * Give a sum and `deals` to `proportion` for a share with its interval.
 */
export async function playDeals(plan: DealPlan): Promise<Evaluation> {
  checkPlan(plan);
  const { rules, deals, firstDeal = 0, series = 1, players = plan.bots.length } = plan;
  const botOf = (entrant: number): number => Math.min(entrant, plan.bots.length - 1);
  const counts = plan.bots.map(() => Array.from({ length: deals }, () => noDealCounts(series)));
  let moves = 0;

  async function playSeries(
    contestants: readonly Contestant[],
    deal: number,
    rotation: number,
  ): Promise<void> {
    const entrants = seating({ ...plan, players }, deal, rotation);
    const agents = entrants.flatMap((entrant) => contestants[entrant] ?? []);
    const bots = entrants.map(botOf);
    for (let match = 1; match <= series; match++) {
      const seed = `${plan.seed}/${deal}${match > 1 ? `/${match}` : ''}`;
      const host = createHost({ rules, players, seed, opener: (deal + match - 1) % players });
      // With the host's draws, which go by seat, a bot and its copy would replay one match.
      const random = seededRandom(seed, rotation);
      for (const [seat, agent] of agents.entries())
        agent.matchStarting?.({ seat, entrants, match });
      const { failures, places } = await contest(
        { ...host, botRandom: () => random },
        agents,
        bots,
      );
      const error = failures[0]?.error;
      if (error && !plan.onMatch)
        throw error.cause ?? new LiarsDiceError(error.code, error.message);
      const number = (deal * players + rotation) * series + match;
      plan.onMatch?.({ number, match, host, entrants, bots, failures });

      const table = host.table();
      moves += movesIn(table);
      const bySeat = bots.flatMap((bot) => counts[bot]?.[deal - firstDeal] ?? []);
      countTable(
        table,
        bySeat.map(({ play }) => play),
      );
      countPlaces(bySeat, places, match);
    }
  }

  // Agents never pass from one rotation to the next, where they would know their rivals' dice.
  const lifetime = plan.keepAgents ? deals : 1;
  for (let rotation = 0; rotation < players; rotation++) {
    for (let first = firstDeal; first < firstDeal + deals; first += lifetime) {
      const contestants = Array.from(
        { length: players },
        (_, entrant) => plan.bots[botOf(entrant)]?.() ?? [],
      ).flat();
      try {
        for (let deal = first; deal < first + lifetime; deal++)
          await playSeries(contestants, deal, rotation);
      } finally {
        await Promise.all(contestants.map((each) => each.leave?.()));
      }
    }
  }
  const sides = counts.map((each) => performanceOver(each, players));
  return { deals, moves, sides, dealWins: counts[0]?.map(winsIn) ?? [] };
}
