import { matchSteps, summariseReview } from '@liars-dice/ai/review';
import { weighRolls } from '../../packages/ai/src/review/review';
import { intervalText, points, pooled, sum } from './intervals';
import { seriesMatch } from './matches';
import { type Section, type Settings, scaled } from './section';

/** Widens a 95% interval so that both players fall inside theirs 95% of the time. */
const FOR_TWO_PLAYERS = 2.24 / 1.96;

/** A weak player loses more, which must not show as bad luck. */
export function checkLuck(settings: Settings): Section {
  const rows = (['easy', 'hard'] as const).map((player) => {
    const totals = scaled(settings, 54).map((index) => {
      const record = seriesMatch(
        `${settings.seed} luck ${player}`,
        index,
        [2, 2, 3],
        player,
        'hard',
      );
      return summariseReview(weighRolls(matchSteps(record), 0)).luck;
    });
    return {
      player,
      luck: pooled(totals.map((total) => ({ total, count: 1 }))),
      spread: Math.sqrt(sum(totals.map((total) => total ** 2)) / totals.length),
    };
  });
  return {
    claim: 'Luck averages to zero',
    holds: rows.every(({ luck }) => Math.abs(luck.mean) <= FOR_TWO_PLAYERS * luck.margin),
    table: [
      ['Player', 'Matches', 'Average luck', 'Root mean square'],
      ...rows.map(({ player, luck, spread }) => [
        player,
        luck.count,
        intervalText(luck),
        points(spread),
      ]),
    ],
  };
}
