import { type Finding, matchSteps, type Step } from '@liars-dice/ai/review';
import type { MatchRecord } from '@liars-dice/rules';
import { chartReveals, chartSeat } from '../../packages/ai/src/review/review';
import { series } from './matches';
import {
  type Interval,
  intervalText,
  points,
  pooled,
  type Section,
  type Settings,
  scaled,
  sum,
} from './section';

interface Charted {
  readonly won: number;
  /** The chart's points while the match was still open for the seat. */
  readonly chances: readonly number[];
}

type Charter = (steps: readonly Step[], seat: number) => Iterable<Finding>;

const BANDS = 5;
/** Widens a 95% interval so that all five bands fall inside theirs 95% of the time. */
const FOR_FIVE_BANDS = 2.58 / 1.96;

function chart(record: MatchRecord, charter: Charter): Charted {
  const steps = matchSteps(record);
  const isOpen = steps.map(({ after }) => after.winner === null && after.lives[0] !== 0);
  return {
    won: steps.at(-1)?.after.winner === 0 ? 1 : 0,
    chances: [...charter(steps, 0)].flatMap((each) =>
      each.type === 'chance' && isOpen[each.step] ? each.chance : [],
    ),
  };
}

function compare(claim: string, charts: readonly Charted[]): Section {
  const bands = Array.from({ length: BANDS }, (_, band) => {
    const inBand = charts.map(({ won, chances }) => ({
      won,
      chances: chances.filter((chance) => Math.min(BANDS - 1, Math.floor(chance * BANDS)) === band),
    }));
    const over = (total: (match: Charted) => number): Interval =>
      pooled(inBand.map((match) => ({ total: total(match), count: match.chances.length })));
    return {
      name: `${(100 * band) / BANDS}% to ${(100 * (band + 1)) / BANDS}%`,
      said: over(({ chances }) => sum(chances)),
      won: over(({ won, chances }) => won * chances.length),
      miss: over(({ won, chances }) => won * chances.length - sum(chances)),
    };
  });
  return {
    claim: `${claim} (${charts.length} matches)`,
    holds: bands.every(({ miss }) => Math.abs(miss.mean) <= FOR_FIVE_BANDS * miss.margin),
    table: [
      ['The chart said', 'Steps', 'On average', 'Went on to win', 'Difference'],
      ...bands.map(({ name, said, won, miss }) => [
        name,
        said.count,
        `${points(said.mean)}%`,
        `${points(won.mean)}%`,
        intervalText(miss),
      ]),
    ],
  };
}

export async function checkCalibration(settings: Settings): Promise<Section[]> {
  const charts = async (
    matches: number,
    sizes: readonly number[],
    charter: Charter,
  ): Promise<Charted[]> => {
    const seed = `${settings.seed} ${charter.name}`;
    const records = await series(seed, scaled(settings, matches), sizes, 'hard', 'hard');
    return records.map((record) => chart(record, charter));
  };
  return [
    compare('The chart is calibrated', await charts(306, [2, 2, 3], chartSeat)),
    // These points need no playouts, so they can be checked on more matches and bigger tables.
    compare('It is calibrated between rounds', await charts(1200, [2, 3, 4, 5, 6], chartReveals)),
  ];
}
