import { RULE_SETS, seededRandom } from '@liars-dice/rules';
import { describe, expect, it } from 'vitest';
import { EVEN_MONEY_PERSONA } from '../src/bots/built-in';
import { playBlock } from '../src/jobs/matches/block';
import { critical95, ELO_PER_LOGIT, elo, proportion } from '../src/jobs/statistics/interval';
import { ratings } from '../src/jobs/statistics/ratings';
import { sprt } from '../src/jobs/statistics/sprt';
import { addDeal, emptySums } from '../src/jobs/statistics/tally';

const covers = ({ low, high }, truth) => low <= truth && truth <= high;

/** Heads-up deals on which, with chance `tied`, the dice alone decide and each side wins once. */
function addDeals(sums, deals, rate, tied, random) {
  const otherwise = (rate - tied / 2) / (1 - tied);
  for (let deal = 0; deal < deals; deal++) {
    addDeal(
      sums,
      random() < tied ? 1 : Number(random() < otherwise) + Number(random() < otherwise),
      2,
    );
  }
  return sums;
}

describe('the 95% interval', () => {
  // Over 600 seeds, true coverage of 95% lands outside these limits less than once in 5,000 tries.
  it.each([
    [2, 60],
    [4, 25],
  ])(
    'of a bot against its copy covers the fair share about 19 times in 20 at %i seats',
    async (players, deals) => {
      const bot = {
        name: 'copy',
        kind: 'persona',
        persona: { ...EVEN_MONEY_PERSONA, temperature: 0.1, callThreshold: 0.35 },
      };
      const rules = { ...RULE_SETS.classic, stakes: { kind: 'hearts', hearts: 1 } };
      let covered = 0;
      for (let seed = 0; seed < 600; seed++) {
        const pairing = { bot, rival: bot, rules, players, seed: String(seed) };
        const { tally } = await playBlock({ pairing, firstDeal: 0, deals, outside: {} });
        if (covers(proportion(tally.wins, tally.deals), 1 / players)) covered++;
      }
      expect(covered / 600).toBeGreaterThan(0.915);
      expect(covered / 600).toBeLessThan(0.985);
    },
  );

  it.each([
    [0.5, 0.8],
    [0.6, 0.5],
    [0.97, 0],
  ])(
    'keeps its coverage at a win rate of %d with %d of deals decided by the dice',
    (rate, tied) => {
      const random = seededRandom('coverage');
      const runs = Array.from({ length: 2000 }, () =>
        proportion(addDeals(emptySums(), 300, rate, tied, random), 300),
      );
      expect(runs.filter((estimate) => covers(estimate, rate)).length / 2000).toBeCloseTo(
        0.95,
        1.4,
      );
    },
  );

  it('never claims certainty', () => {
    const tied = proportion(addDeals(emptySums(), 100, 0.5, 0.999999, seededRandom('tied')), 100);
    expect(tied.high - tied.low).toBeGreaterThan(0.01);
    const unbeaten = proportion(addDeals(emptySums(), 100, 1, 0, seededRandom('all')), 100);
    expect(unbeaten).toMatchObject({ value: 1, high: 1, low: expect.closeTo(0.962, 3) });
    expect(proportion(emptySums(), 0)).toBeNull();
  });

  it("uses Student's t for few samples", () => {
    expect([3, 6, 11, 31, 1e9].map(critical95)).toEqual(
      [4.303, 2.571, 2.228, 2.042, 1.96].map((t) => expect.closeTo(t, 2)),
    );
  });
});

it('converts a win rate to Elo', () => {
  expect(elo({ value: 0.75, low: 0.5, high: 1 })).toEqual({
    value: expect.closeTo(190.85, 2),
    low: 0,
    high: Infinity,
  });
});

describe('the SPRT', () => {
  function verdictShares(rate) {
    const random = seededRandom('sprt');
    const shares = { stronger: 0, weaker: 0, equal: 0 };
    for (let run = 0; run < 500; run++) {
      const sums = emptySums();
      let verdict = 'undecided';
      for (let deals = 120; verdict === 'undecided'; deals += 120) {
        ({ verdict } = sprt(addDeals(sums, 120, rate, 0.3, random), deals, 0.5, 0.02));
      }
      shares[verdict] += 1 / 500;
    }
    return shares;
  }

  it.each([
    [0.5, 'equal'],
    [0.52, 'stronger'],
    [0.48, 'weaker'],
  ])('at a true win rate of %d says "%s" about 19 times in 20', (rate, verdict) => {
    const share = verdictShares(rate)[verdict];
    expect(share).toBeGreaterThan(0.93);
    expect(share).toBeLessThan(0.99);
  });
});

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
