import { expect, it } from 'vitest';
import { refusal } from '../test/play';
import { formatBid, parseBid } from '.';

it.each([
  ['3x5', { quantity: 3, face: 5, wild: true }],
  ['12x6n', { quantity: 12, face: 6, wild: false }],
  ['2x1', { quantity: 2, face: 1, wild: false }],
])('reads and writes %s', (text, bid) => {
  expect(parseBid(text)).toEqual({ ok: true, bid });
  expect(formatBid(bid)).toBe(text);
});

it.each([' 3 × 5 N\n', '3X5n', '3 x5 n'])('reads %j as people type it', (text) => {
  expect(parseBid(text)).toEqual(parseBid('3x5n'));
});

it.each(['', '3x7', '3x0', '0x5', '-3x5', '3x55', '3x5w', '1.5x2', '1000x2'])(
  'refuses %j',
  (text) => {
    expect(refusal(parseBid(text))).toBe(
      `invalid-bid: A bid reads like 3x5, 3x5n or 3x1, but got "${text}".`,
    );
  },
);

it.each([
  [undefined, 'nothing'],
  [null, 'null'],
  [35, '35'],
  [true, 'true'],
  [['3x5'], 'a list'],
  [{}, 'a value of type object'],
  ['x'.repeat(1000), `"${'x'.repeat(40)}"`],
])('names a wrong value briefly (%#)', (value, name) => {
  expect(refusal(parseBid(value))).toContain(`but got ${name}.`);
});
