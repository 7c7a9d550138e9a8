import { TIERS } from '@liars-dice/ai';
import { matchSteps, type Played } from '@liars-dice/ai/review';
import { decisionsOf } from '../../packages/ai/src/review/decisions';
import { gradeSeat } from '../../packages/ai/src/review/review';
import { accuracyOf } from '../../packages/ai/src/review/summary';
import { byMode, type Player, recordDeals } from './matches';
import { pooled, type Section, type Settings, scaled } from './section';

/** Worst first. */
const PLAYERS: readonly Player[] = ['random', TIERS.easy, TIERS.medium, TIERS.hard];
const DEALS = 7;

/** By deal, the cost of each decision. */
type Costs = readonly (readonly number[])[];

function costsOf({ record, seat }: Played): number[] {
  const findings = [...gradeSeat(record, decisionsOf(matchSteps(record)), seat)];
  return findings.flatMap((each) => (each.type === 'grade' ? each.grade.cost : []));
}

/** Whether each player costs more than the next, by more than the interval of the gap. */
function isRanked(players: readonly Costs[]): boolean {
  const costs = players.map(pooled);
  return costs.slice(1).every((better, index) => {
    const worse = costs[index];
    if (!worse || !better) return false;
    const margin = Math.hypot(worse.high - worse.value, better.high - better.value);
    return worse.value - better.value > margin;
  });
}

function accuracyText(costs: Costs): string {
  const cost = pooled(costs);
  if (!cost) return 'no data';
  const [value, low, high] = [cost.value, cost.high, Math.max(0, cost.low)].map(accuracyOf);
  return `${value} (${low} to ${high})`;
}

export async function checkRanking(settings: Settings): Promise<Section[]> {
  const deals = scaled(settings, DEALS);
  const modes = await byMode(async (rules) => {
    const plan = { rules, seed: `${settings.seed} ranking`, deals, sizes: [2], rivals: TIERS.hard };
    const records = await Promise.all(
      PLAYERS.map((reviewed) => recordDeals({ ...plan, reviewed })),
    );
    return records.map((player) => player.map((deal) => deal.flatMap(costsOf)));
  });
  const overall = PLAYERS.map((_, index) => modes.flatMap(({ result }) => result[index] ?? []));
  const withoutMedium = (players: readonly Costs[]): Costs[] => players.toSpliced(2, 1);
  return [
    {
      claim: 'Accuracy ranks the players',
      method: `Each player's accuracy over ${2 * deals} heads-up matches against hard in each mode. In every mode easy must beat random, and hard must beat easy, by more than the 95% interval of the gap. Over all modes, so must each player beat the last.`,
      holds: isRanked(overall) && modes.every(({ result }) => isRanked(withoutMedium(result))),
      table: [
        ['Mode', ...PLAYERS.map((player) => (typeof player === 'string' ? player : player.name))],
        ...modes.map(({ rules, result }) => [rules, ...result.map(accuracyText)]),
        ['All', ...overall.map(accuracyText)],
      ],
    },
  ];
}
