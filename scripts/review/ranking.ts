import { matchSteps, summariseReview } from '@liars-dice/ai/review';
import { gradeSeat } from '../../packages/ai/src/review/review';
import { type Player, series } from './matches';
import {
  type Interval,
  intervalText,
  points,
  pooled,
  type Section,
  type Settings,
  scaled,
} from './section';

/** Worst first. The closer a player is to the next, the more matches it takes to tell. */
const MATCHES: readonly (readonly [Player, number])[] = [
  ['random', 12],
  ['easy', 24],
  ['medium', 42],
  ['hard', 42],
];

function gapBetween(worse: Interval, better: Interval): { mean: number; margin: number } {
  return { mean: worse.mean - better.mean, margin: Math.hypot(worse.margin, better.margin) };
}

export async function checkRanking(settings: Settings): Promise<Section> {
  const measuring = MATCHES.map(async ([player, matches]) => {
    const seed = `${settings.seed} ranking`;
    const records = await series(seed, scaled(settings, matches), [2], player, 'hard');
    const reviews = records.map((each) => summariseReview(gradeSeat(each, matchSteps(each), 0)));
    const cost = pooled(
      reviews.map(({ averageCost, decisions }) => ({
        total: averageCost * decisions,
        count: decisions,
      })),
    );
    const grave = reviews.reduce(
      (sum, { verdicts }) => sum + verdicts.mistake + verdicts.blunder,
      0,
    );
    return { player, matches: reviews.length, cost, grave };
  });
  const players = await Promise.all(measuring);
  const gaps = players.map(({ cost }, index) => {
    const next = players[index + 1];
    return next && gapBetween(cost, next.cost);
  });
  return {
    claim: 'Average cost ranks random, easy, medium, hard',
    holds: gaps.every((gap) => !gap || gap.mean > gap.margin),
    table: [
      ['Player', 'Matches', 'Decisions', 'Average cost', 'Above the next', 'Mistakes and blunders'],
      ...players.map(({ player, matches, cost, grave }, index) => [
        player,
        matches,
        cost.count,
        intervalText(cost),
        gaps[index] ? intervalText(gaps[index]) : '',
        `${points(grave / cost.count)}%`,
      ]),
    ],
  };
}
