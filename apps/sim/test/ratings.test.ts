import { ELO_PER_LOGIT, emptySums } from '@liars-dice/ai/lab';
import { seededRandom } from '@liars-dice/rules';
import { describe, expect, it } from 'vitest';
import { addDeals, covers } from '../../../packages/ai/test/deals';
import { ratings } from '../src/jobs/matches/ratings';

describe('league ratings', () => {
  const PAIRS = [
    [0, 1],
    [0, 2],
    [1, 2],
  ];

  it('cover the true ratings about 95% of the time', () => {
    const truth = [120, -20, -100];
    const random = seededRandom('league');
    let covered = 0;
    for (let run = 0; run < 600; run++) {
      const results = PAIRS.map(([bot, rival]) => {
        const rate = 1 / (1 + 10 ** ((truth[rival] - truth[bot]) / 400));
        return { bot, rival, deals: 200, wins: addDeals(emptySums(), 200, rate, 0.4, random) };
      });
      covered += ratings(results, 3, 2).filter((rating, bot) => covers(rating, truth[bot])).length;
    }
    expect(covered / 1800).toBeCloseTo(0.95, 1.4);
  });

  it('allow for the size of the table', () => {
    // A bot three times as strong wins half its matches against three rivals.
    const wins = [200_000, 400_000, 500_000, 800_000, 1_600_000];
    const [strong, weak] = ratings([{ bot: 0, rival: 1, deals: 100_000, wins }], 2, 4);
    expect(strong.value - weak.value).toBeCloseTo(ELO_PER_LOGIT * Math.log(3), 1);
  });

  it('stay finite for a bot that never loses', () => {
    const results = PAIRS.map(([bot, rival]) => ({
      bot,
      rival,
      deals: 500,
      wins: addDeals(emptySums(), 500, 1, 0, () => 0.5),
    }));
    const [first, second, third] = ratings(results, 3, 2);
    expect(first.high).toBeLessThan(5000);
    expect(first.value).toBeGreaterThan(second.value);
    expect(second.value).toBeGreaterThan(third.value);
  });
});
