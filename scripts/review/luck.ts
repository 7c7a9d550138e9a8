import { matchSteps, summariseReview } from '@liars-dice/ai/review';
import { weighRolls } from '../../packages/ai/src/review/review';
import { series } from './matches';
import { intervalText, points, pooled, type Section, type Settings, scaled, sum } from './section';

/** Widens a 95% interval so that both players fall inside theirs 95% of the time. */
const FOR_TWO_PLAYERS = 2.24 / 1.96;

/** A weak player loses more, which must not show as bad luck. */
export async function checkLuck(settings: Settings): Promise<Section> {
  const measuring = (['easy', 'hard'] as const).map(async (player) => {
    const seed = `${settings.seed} luck ${player}`;
    const records = await series(seed, scaled(settings, 54), [2, 2, 3], player, 'hard');
    const totals = records.map((each) => summariseReview(weighRolls(matchSteps(each), 0)).luck);
    return {
      player,
      luck: pooled(totals.map((total) => ({ total, count: 1 }))),
      spread: Math.sqrt(sum(totals.map((total) => total ** 2)) / totals.length),
    };
  });
  const rows = await Promise.all(measuring);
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
