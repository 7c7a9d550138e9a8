import { matchSteps, summariseReview } from '@liars-dice/ai/review';
import { gradeSeat } from '../../packages/ai/src/review/review';
import { type Interval, intervalText, points, pooled } from './intervals';
import { type Player, seriesMatch } from './matches';
import { type Section, type Settings, scaled } from './section';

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

export function checkRanking(settings: Settings): Section {
  const players = MATCHES.map(([player, matches]) => {
    const reviews = scaled(settings, matches).map((index) => {
      const record = seriesMatch(`${settings.seed} ranking`, index, [2], player, 'hard');
      return summariseReview(gradeSeat(record, matchSteps(record), 0));
    });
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
