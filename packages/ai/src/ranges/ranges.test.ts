import {
  applyAction,
  bidOdds,
  exactOdds,
  legalCalls,
  RULE_SETS,
  seededRandom,
} from '@liars-dice/rules';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { position } from '../../../rules/test/play';
import { forAll, matches } from '../../../rules/test/properties';
import { callWorth, exactReward, leadOf } from './call-worth';
import { handSpace, STRAIGHT } from './hand-space';
import { sum, zeros } from './numbers';
import { oddsTable } from './odds-table';
import { dealtRanges } from './range';

const callable = matches.filter(({ table }) => legalCalls(table).length > 0);

describe('a hand space', () => {
  it.each([
    [1, 6],
    [2, 21],
    [3, 56],
    [4, 126],
    [5, 252],
  ])('of %i dice has %i hands, and finds each in any order', (dice, count) => {
    const space = handSpace(RULE_SETS['last-die'], dice);
    expect(space.hands.map((hand) => space.indexOf(hand.toReversed()))).toEqual([
      ...Array(count).keys(),
    ]);
    expect(sum(space.rolls)).toBe(6 ** dice);
  });
});

describe('an odds table', () => {
  it('gives the odds that the engine does, under any rules', () => {
    forAll(150, [callable], ({ table }) => {
      const bid = table.bids.at(-1);
      const odds = oddsTable(table.rules, sum(table.diceCounts), bid.wild);
      expect(odds.chance(bid.quantity)).toBeCloseTo(bidOdds(table, bid), 12);
      expect(odds.exactly(bid.quantity)).toBeCloseTo(exactOdds(table, bid), 12);
    });
  });
});

describe("a call's worth against ranges", () => {
  /** Each of up to three seats holds one of two hands, one of them a straight where there are any. */
  function smallRanges({ table, hands }, random) {
    return dealtRanges(table).map(({ space }, seat) => {
      const weights = zeros(space.hands.length);
      const straight = space.slots({ face: 2, wild: false }).indexOf(STRAIGHT);
      const other = straight >= 0 ? straight : Math.floor(random() * weights.length);
      const share = seat < 3 ? random() : 0;
      weights[space.indexOf(hands[seat])] += 1 - share;
      weights[other] += share;
      return { space, weights };
    });
  }

  /** The mean over every deal of the ranges, each played out by the engine. */
  function byTheEngine(table, type, seat, ranges, hands = []) {
    const range = ranges[hands.length];
    if (!range) {
      const { match } = applyAction({ table, hands }, { type, seat: table.turn });
      return leadOf(table, seat)(match.table.history.at(-1).lifeChanges);
    }
    return range.weights.reduce(
      (mean, weight, hand) =>
        weight === 0
          ? mean
          : mean +
            weight * byTheEngine(table, type, seat, ranges, [...hands, range.space.hands[hand]]),
      0,
    );
  }

  it("is the engine's, for every seat and call under any rules", () => {
    const seen = new Set();
    forAll(300, [callable, fc.string()], (match, seed) => {
      const { table } = match;
      const ranges = smallRanges(match, seededRandom(seed));
      for (const type of legalCalls(table)) {
        seen.add(`${type} ${table.rules.specialHands}`);
        ranges.forEach(({ space, weights }, seat) => {
          const byHand = space.bySlot(table.bids.at(-1), callWorth(table, type, seat, ranges));
          const mean = sum(byHand.map((worth, hand) => worth * weights[hand]));
          expect(mean).toBeCloseTo(byTheEngine(table, type, seat, ranges), 10);
        });
      }
    });
    expect(seen.size).toBe(4);
  });

  it.each([
    ['spot-on', '12345 12345', 1],
    ['spot-on', '12345 12345 12345 12345', 1.5],
    ['dudo', '12345 12345 12345 12345', 0.75],
  ])('rewards a right exact call in %s with %s by %d', (rules, hands, reward) => {
    expect(exactReward(position(rules, hands, rules === 'dudo' ? '2x3' : '2x3n').table)).toBe(
      reward,
    );
  });
});
