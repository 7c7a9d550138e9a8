import { TIERS } from '@liars-dice/ai';
import { matchSteps, type Played } from '@liars-dice/ai/review';
import { decisionsOf } from '../../packages/ai/src/review/decisions';
import { gradeSeat } from '../../packages/ai/src/review/review';
import { accuracyOf } from '../../packages/ai/src/review/summary';
import { byMode, type Player, recordDeals } from './matches';
import { pooled, type Section, type Settings, scaled } from './section';

/** Worst first, each with its deals in a mode. Easy's costs scatter most for the gaps beside it. */
const PLAYERS: readonly (readonly [Player, number])[] = [
  ['random', 6],
  [TIERS.easy, 12],
  [TIERS.medium, 4],
  [TIERS.hard, 7],
];

const nameOf = (player: Player): string => (typeof player === 'string' ? player : player.name);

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
  const modes = await byMode(async (rules) => {
    const plan = { rules, seed: `${settings.seed} ranking`, sizes: [2], rivals: TIERS.hard };
    const records = await Promise.all(
      PLAYERS.map(([reviewed, deals]) =>
        recordDeals({ ...plan, reviewed, deals: scaled(settings, deals) }),
      ),
    );
    return records.map((player) => player.map((deal) => deal.flatMap(costsOf)));
  });
  const overall = PLAYERS.map((_, index) => modes.flatMap(({ result }) => result[index] ?? []));
  const withoutMedium = (players: readonly Costs[]): Costs[] => players.toSpliced(2, 1);
  return [
    {
      claim: 'Accuracy ranks the players',
      method: `Each player's accuracy heads-up against hard, with its 95% interval. In every mode easy must beat random, and hard must beat easy, by more than the interval of the gap. Over all modes, so must each player beat the last.`,
      holds: isRanked(overall) && modes.every(({ result }) => isRanked(withoutMedium(result))),
      table: [
        ['Mode', ...PLAYERS.map(([player]) => nameOf(player))],
        ['Matches in each', ...PLAYERS.map(([, deals]) => 2 * scaled(settings, deals))],
        ...modes.map(({ rules, result }) => [rules, ...result.map(accuracyText)]),
        ['All', ...overall.map(accuracyText)],
      ],
    },
  ];
}
