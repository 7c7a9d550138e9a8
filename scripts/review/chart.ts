import { matchSteps } from '@liars-dice/ai/review';
import type { MatchRecord } from '@liars-dice/rules';
import { chartSeat } from '../../packages/ai/src/review/review';
import { intervalText, points, pooled } from './intervals';
import { type Player, seriesMatch } from './matches';
import { type Section, type Settings, scaled } from './section';

interface Charted {
  readonly won: number;
  /** Every point of the chart while the match was still open for the seat. */
  readonly chances: readonly number[];
  readonly rolls: readonly number[];
}

const BANDS = 5;
/** Widens a 95% interval so that all five bands fall inside theirs 95% of the time. */
const FOR_FIVE_BANDS = 2.58 / 1.96;

function chart(record: MatchRecord): Charted {
  const steps = matchSteps(record);
  const findings = [...chartSeat(steps, 0)];
  const isOpen = (step: number): boolean =>
    steps[step]?.after.winner === null && steps[step].after.lives[0] !== 0;
  return {
    won: steps.at(-1)?.after.winner === 0 ? 1 : 0,
    chances: findings.flatMap((each) =>
      each.type === 'chance' && isOpen(each.step) ? each.chance : [],
    ),
    rolls: findings.flatMap((each) => (each.type === 'luck' ? each.luck : [])),
  };
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

function checkLuck(groups: readonly (readonly [Player, readonly Charted[]])[]): Section {
  const rows = groups.map(([player, charts]) => {
    const totals = charts.map(({ rolls }) => sum(rolls));
    return {
      player,
      luck: pooled(totals.map((total) => ({ total, count: 1 }))),
      spread: Math.sqrt(sum(totals.map((total) => total ** 2)) / totals.length),
    };
  });
  return {
    claim: 'Luck averages to zero',
    holds: rows.every(({ luck }) => Math.abs(luck.mean) <= luck.margin),
    table: [
      ['Player', 'Matches', 'Luck in a match', 'Its spread (root mean square)'],
      ...rows.map(({ player, luck, spread }) => [
        player,
        luck.count,
        intervalText(luck),
        points(spread),
      ]),
    ],
  };
}

function checkCalibration(charts: readonly Charted[]): Section {
  const bands = Array.from({ length: BANDS }, (_, band) => {
    const inBand = charts.map(({ won, chances }) => ({
      won,
      said: chances.filter((chance) => Math.min(BANDS - 1, Math.floor(chance * BANDS)) === band),
    }));
    const over = (total: (match: (typeof inBand)[number]) => number): ReturnType<typeof pooled> =>
      pooled(inBand.map((match) => ({ total: total(match), count: match.said.length })));
    return {
      name: `${(100 * band) / BANDS}% to ${(100 * (band + 1)) / BANDS}%`,
      said: over(({ said }) => sum(said)),
      won: over(({ won, said }) => won * said.length),
      miss: over(({ won, said }) => won * said.length - sum(said)),
    };
  });
  return {
    claim: 'The chart is calibrated',
    holds: bands.every(({ miss }) => Math.abs(miss.mean) <= FOR_FIVE_BANDS * miss.margin),
    table: [
      ['The chart said', 'Points', 'On average', 'Matches won', 'Difference'],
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

export function checkChart(settings: Settings): Section[] {
  const series = (player: Player, matches: number): Charted[] =>
    scaled(settings, matches).map((index) =>
      chart(seriesMatch(`${settings.seed} chart ${player}`, index, [2, 2, 3, 4], player, 'hard')),
    );
  const even = series('hard', 240);
  return [
    checkLuck([
      ['easy', series('easy', 48)],
      ['hard', even],
    ]),
    checkCalibration(even),
  ];
}
