import { expect, it } from 'vitest';
import { bid, hands } from '../test/play';
import { handContribution, RULE_SETS } from '.';

const gives = (rules, hand, claim) =>
  handContribution(RULE_SETS[rules], hands(hand)[0], bid(claim));

it.each([
  ['22134', '3x2', 3, null],
  ['22134', '3x2n', 2, null],
  ['11234', '3x1', 2, null],
  ['23456', '3x4', 0, 'straight'],
  ['12346', '3x4', 0, 'straight'],
  ['12346', '3x1', 0, 'straight'],
  ['55555', '3x5', 6, 'five-of-a-kind'],
  ['55555', '3x5n', 6, 'five-of-a-kind'],
  ['55555', '3x4', 0, 'five-of-a-kind'],
  ['55551', '3x5', 5, null],
  ['11111', '3x1', 6, 'five-of-a-kind'],
  ['11111', '3x4', 6, 'five-of-a-kind'],
  ['11111', '3x4n', 0, 'five-of-a-kind'],
  ['5555', '3x5', 4, null],
])('with special hands, %s gives a bid of %s %i', (hand, claim, count, special) => {
  expect(gives('classic', hand, claim)).toEqual({ count, special });
});

it.each([
  ['12345', '3x4', 2],
  ['55555', '3x5', 5],
])('without special hands, %s gives a bid of %s a plain %i', (hand, claim, count) => {
  expect(gives('last-die', hand, claim)).toEqual({ count, special: null });
});

it.each([
  ['3x4', [1744, 2320, 2080, 1280, 320, 30, 2]],
  ['3x4n', [3725, 2525, 1250, 250, 25, 0, 1]],
  ['3x1', [3725, 2525, 1250, 250, 25, 0, 1]],
])('the 7,776 rolls give a bid of %s the reference spread', (claim, spread) => {
  const tally = [0, 0, 0, 0, 0, 0, 0];
  const claimed = bid(claim);
  for (let roll = 0; roll < 7776; roll++) {
    const hand = [1, 6, 36, 216, 1296].map((place) => (Math.floor(roll / place) % 6) + 1);
    tally[handContribution(RULE_SETS.classic, hand, claimed).count]++;
  }
  expect(tally).toEqual(spread);
});
