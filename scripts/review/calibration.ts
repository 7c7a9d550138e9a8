import { matchSteps, type Played } from '@liars-dice/ai/review';
import { replayRecord } from '@liars-dice/rules';
import { chartSeat } from '../../packages/ai/src/review/chances';
import { raceChances } from '../../packages/ai/src/review/race';
import { BALANCED, byMode, recordDeals } from './matches';
import { intervalText, isWithin, pooled, type Section, type Settings, scaled } from './section';

/** A point of the chart, and what came of it. */
interface Forecast {
  readonly said: number;
  readonly came: number;
}

interface Check {
  readonly claim: string;
  readonly compares: string;
  readonly deals: number;
  readonly sizes: readonly number[];
  readonly bound: number;
  readonly forecasts: (played: Played) => Forecast[];
}

const BANDS = ['Under 1 in 3', 'Between', 'Over 2 in 3'];

function duringRounds({ record, seat }: Played): Forecast[] {
  const steps = matchSteps(record);
  const chances: number[] = [];
  for (const each of chartSeat(steps, seat)) {
    if (each.type === 'chance') chances[each.step] = each.chance;
  }
  return steps.flatMap(({ after }, step) => {
    if (after.phase !== 'bidding' || !after.lives[seat]) return [];
    const end = steps.findLastIndex(({ before }) => before.round === after.round);
    return { said: chances[step] ?? Number.NaN, came: chances[end] ?? Number.NaN };
  });
}

const races = new Map<string, number[]>();

/** Every seat's, since these points need no walk. */
function betweenRounds({ record }: Played): Forecast[] {
  const { rules, history, winner } = replayRecord(record).table;
  return history.slice(0, -1).flatMap(({ lives }) => {
    const sorted = lives.filter((left) => left > 0).sort((a, b) => a - b);
    const key = JSON.stringify([rules, sorted]);
    const chances = races.get(key) ?? raceChances(rules, sorted);
    races.set(key, chances);
    return lives.flatMap((left, seat) =>
      left > 0 ? { said: chances[sorted.indexOf(left)] ?? 0, came: Number(seat === winner) } : [],
    );
  });
}

/** The two halves are checked apart, since one round's end is far less noisy than a match's. */
const CHECKS: readonly Check[] = [
  {
    claim: 'The chart is calibrated during a round',
    compares: 'where the chart stood once the round was over',
    deals: 24,
    sizes: [2, 2, 3],
    bound: 0.1,
    forecasts: duringRounds,
  },
  {
    claim: 'The chart is calibrated between rounds',
    compares: 'how often that player went on to win',
    deals: 200,
    sizes: [2, 2, 2, 3, 4],
    bound: 0.1,
    forecasts: betweenRounds,
  },
];

async function measure(settings: Settings, check: Check): Promise<Section> {
  const { claim, compares, sizes, bound, forecasts } = check;
  const deals = scaled(settings, check.deals);
  const modes = await byMode(async (rules) => {
    const plan = { rules, seed: `${settings.seed} ${claim}`, deals, sizes };
    const dealt = await recordDeals({ ...plan, reviewed: BALANCED, rivals: BALANCED });
    const byDeal = dealt.map((matches) => matches.flatMap(forecasts));
    const bandOf = (said: number): number => Number(said > 0.333) + Number(said > 0.667);
    return BANDS.map((_, band) =>
      byDeal.map((deal) =>
        deal.filter(({ said }) => bandOf(said) === band).map(({ said, came }) => came - said),
      ),
    );
  });
  return {
    claim,
    method: `By what the chart said, the points by which it fell short of ${compares}. Balanced play takes every seat, on ${deals} deals in each mode at ${Math.min(...sizes)} to ${Math.max(...sizes)} seats. Each whole 95% interval must lie within ${100 * bound} points of zero.`,
    holds: modes.every(({ result }) => result.every((gaps) => isWithin(gaps, bound))),
    table: [
      ['Mode', ...BANDS],
      ...modes.map(({ rules, result }) => [rules, ...result.map(pooled).map(intervalText)]),
    ],
  };
}

export async function checkCalibration(settings: Settings): Promise<Section[]> {
  const sections: Section[] = [];
  for (const check of CHECKS) sections.push(await measure(settings, check));
  return sections;
}
