import fc from 'fast-check';
import { expect, it } from 'vitest';
import { accepted, refusal, tableAfter } from '../test/play';
import { forAll, junk, matches } from '../test/properties';
import { formatBid, legalMoves, parseMove } from '.';

const large = tableAfter('wilds', 10, '10x1');
const read = (table, text) => {
  const { move } = accepted(parseMove(table, text));
  return move.type === 'bid' ? formatBid(move) : move.type;
};

it.each([
  [
    '3x5',
    ['3x5', '3 5', ' 3 × 5\r\n', '3*5', '3X5', '３ｘ５', '3\u00a05', '3 5s', '3 5’s', '3x5w'],
  ],
  ['3x5', ['three fives', 'Three Fives!', 'bid 3 fives', 'three x five', '3 fives wild']],
  ['3x5n', ['3x5n', '3 5 n', 'three fives, no wilds', '3 5s no-wilds']],
  ['6x6', ['six sixes', 'six six', 'six 6', 'sixx6']],
  ['1x1', ['one one', '1 ace', 'one aces']],
  ['challenge', ['liar', 'LIAR!', 'challenge', 'call', 'call bluff', 'dudo']],
  ['exact', ['exact', 'Spot on.', 'spot-on', 'calza', 'call exact']],
])('reads %s from %j', (move, texts) => {
  const rules = { ...large.rules, openingFloor: false, exactCall: 'rivals-lose' };
  const table = tableAfter(rules, 2, '1x2');
  expect(texts.map((text) => read(table, text))).toEqual(texts.map(() => move));
});

it.each([
  ['nineteen ones', '19x1'],
  ['twenty one', '20x1'],
  ['twenty-one ones', '21x1'],
  ['thirty six sixes', '36x6'],
  ['sixty twos', '60x2'],
])('reads "%s" as %s', (text, move) => expect(read(large, text)).toBe(move));

it('gives a bid that does not say the wild state of the moment', () => {
  expect(read(tableAfter('classic', 2, '2x1'), '3x5')).toBe('3x5n');
  expect(read(tableAfter('spot-on', 2), '3x5')).toBe('3x5n');
});

it.each([
  '',
  '35',
  '3x7',
  '0x5',
  '-3x5',
  '1.5x2',
  '3 5 6',
  'ten one ones',
  'forty one two sixes',
  'fives',
  'liars',
  'resign',
])('cannot read "%s"', (text) => {
  expect(refusal(parseMove(large, text))).toBe(
    `invalid-move: A move reads like 3x5, 3 5, three fives, liar or exact, but got "${text}".`,
  );
});

it.each([
  ['2x2', 'bid-too-low'],
  ['3x5 wild', 'wild-not-allowed'],
  ['exact', 'exact-not-allowed'],
])('reads "%s" and refuses it with %s', (text, code) => {
  expect(parseMove(tableAfter('classic', 2, '2x1'), text).error.code).toBe(code);
});

it('reads back every legal move, and never throws', () => {
  forAll(40, [matches, fc.oneof(junk, fc.string())], ({ table }, anything) => {
    const moves = legalMoves(table);
    const texts = moves.map((move) => (move.type === 'bid' ? formatBid(move) : move.type));
    expect(texts.map((text) => parseMove(table, text).move)).toEqual(moves);
    expect(refusal(parseMove(table, anything))).toMatch(/^(accepted|[a-z-]+: \S)/);
  });
});
