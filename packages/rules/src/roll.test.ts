import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hands, thrownBy } from '../test/play';
import { forAll, thorough } from '../test/properties';
import { createMatch, openerForSeed, rollAction, seededRandom } from '.';

const { table } = createMatch({ rules: 'classic', players: 6 });
const roll = (seed, round = 1, diceCounts = table.diceCounts) =>
  rollAction({ ...table, round, diceCounts }, seed).hands;

// Links, saves and daily tables in the wild depend on these. They must never be updated.
describe('what a seed gives, for ever', () => {
  it.each([
    ['', 1, '64144 24416 54164 26636 12426 63254'],
    ['golden', 1, '55111 31465 41326 12432 44316 56252'],
    ['golden', 2, '14341 66466 45653 64121 66144 63421'],
    ['golden', 17, '65351 15154 13252 26635 51624 53652'],
    ['0123456789abcdef0123456789abcdef', 1, '11462 51114 44324 43131 64151 64363'],
    ['dé 🎲', 1, '61425 63141 36221 22663 52522 35313'],
  ])('dice for %j in round %i', (seed, round, dealt) => {
    expect(rollAction({ ...table, round }, seed)).toEqual({ type: 'roll', hands: hands(dealt) });
  });

  it('dice when the first draw falls in the uneven top of the range and is thrown away', () => {
    expect(roll('r429107', 1, [5])).toEqual(hands('33364'));
  });

  it('openers at 2 to 10 players', () => {
    const openers = (seed) =>
      [2, 3, 4, 5, 6].map((players) => openerForSeed(seed, players)).join('');
    expect([...'abcdef'].map(openers).join(' ')).toBe('00040 00040 00210 01004 01024 02212');
  });

  it('draws from seededRandom', () => {
    const random = seededRandom('golden');
    const draws = [random(), random(), seededRandom('golden', 1, 2, 3)()];
    expect(draws.map((draw) => draw * 2 ** 32)).toEqual([3282265402, 3821623148, 3385534210]);
  });
});

it('deals a seat a prefix of the same five dice, whatever the others hold', () => {
  const counts = fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 2, maxLength: 6 });
  forAll(
    100,
    [fc.string(), fc.integer({ min: 1, max: 600 }), counts],
    (seed, round, diceCounts) => {
      const full = roll(seed, round);
      expect(roll(seed, round, diceCounts)).toEqual(
        diceCounts.map((dice, seat) => full[seat].slice(0, dice)),
      );
    },
  );
});

it('uses every bit of a 128-bit seed, and its length', () => {
  const seeds = Array.from({ length: 128 }, (_, bit) =>
    (1n << BigInt(bit)).toString(16).padStart(32, '0'),
  );
  seeds.push('0'.repeat(32), '0'.repeat(33), '', '\0', '\0\0');
  expect(new Set(seeds.map((seed) => roll(seed).join())).size).toBe(seeds.length);
});

describe.runIf(thorough)('uniformity, on seeds that differ as little as counters do', () => {
  /** Pearson's chi-squared, as standard deviations from what chance gives (Wilson and Hilferty). */
  function deviations(cells, samples, cellOf) {
    const tally = new Array(cells).fill(0);
    for (let sample = 0; sample < samples; sample++) tally[cellOf(sample)]++;
    const expected = samples / cells;
    const chiSquared = tally.reduce((sum, seen) => sum + (seen - expected) ** 2 / expected, 0);
    const variance = 2 / (9 * (cells - 1));
    return Math.abs(Math.cbrt(chiSquared / (cells - 1)) - 1 + variance) / Math.sqrt(variance);
  }
  const cell = (dice) => dice.reduce((index, die) => 6 * index + die - 1, 0);
  const two = (seed, round = 1) => roll(seed, round, [2])[0];

  it.each([
    ['whole hands', 7776, (n) => cell(roll(`${n}`, 1, [5])[0])],
    ['single dice over the rounds', 6, (n) => roll('one', n + 1, [5])[0][n % 5] - 1],
    ['two seats together', 1296, (n) => cell(roll(`${n}`, 1, [2, 2]).flat())],
    ['two rounds together', 1296, (n) => cell([...two(`${n}`), ...two(`${n}`, 2)])],
    ['two seeds together', 1296, (n) => cell([...two(`${n}a`), ...two(`${n}b`)])],
    ['the opener with the dice', 180, (n) => 36 * openerForSeed(`${n}`, 5) + cell(two(`${n}`))],
    ['two openers together', 36, (n) => 6 * openerForSeed(`${n}a`, 6) + openerForSeed(`${n}b`, 6)],
    [
      'a bot draw with the dice',
      360,
      (n) => 36 * Math.floor(10 * seededRandom(`${n}`, 1, 0)()) + cell(two(`${n}`)),
    ],
  ])('%s', (_, cells, cellOf) => {
    expect(deviations(cells, 40_000, cellOf)).toBeLessThan(3.5);
  });

  it('would notice the bias of a byte taken modulo 6', () => {
    const random = seededRandom('biased');
    expect(deviations(6, 400_000, () => Math.floor(random() * 256) % 6)).toBeGreaterThan(3.5);
  });
});

it('refuses a seed that is no string, and an impossible table', () => {
  expect(thrownBy(() => roll(7))).toBe('invalid-seed: A seed must be a string, but got 7.');
  expect(thrownBy(() => openerForSeed('a', 0))).toBe(
    'invalid-players: players must be 2 to 10, but got 0.',
  );
});
