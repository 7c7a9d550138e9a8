import { expect, it } from 'vitest';
import { deal, play, position, thrownBy } from '../test/play';
import { explainRound, RULE_SETS } from '.';

const explain = (match) => explainRound(match.table.history.at(-1));
const roles = ({ hands }) => hands.map(({ dice }) => dice.map(({ role }) => role[0]).join(''));

it.each([
  ['4x4', ['mwnnm', 'nnnnn', 'wwwww']],
  ['4x4n', ['mnnnm', 'nnnnn', 'nnnnn']],
  ['4x1', ['nmnnn', 'nnnnn', 'mmmmm']],
])('marks each die as match, wild or none for %s', (claim, expected) => {
  expect(roles(explain(position('wilds', '41234 12345 11111', `${claim} call`)))).toEqual(expected);
});

it('says what each hand gave and why', () => {
  expect(explain(position('classic', '44444 12345', '6x4 call'))).toMatchObject({
    hands: [
      { seat: 0, count: 6, special: 'five-of-a-kind' },
      { seat: 1, count: 0, special: 'straight' },
    ],
    verdict: 'bid-held',
    loser: 1,
    eliminated: null,
  });
});

it('names an elimination, and leaves out a seat that was already out', () => {
  const first = position({ ...RULE_SETS['last-die'], dice: 1 }, '2 3 4', '1x6 call');
  expect(explain(play(deal(first, '- 1 5'), '1x4 call'))).toEqual({
    bid: { seat: 1, quantity: 1, face: 4, wild: true },
    challenger: 2,
    hands: [
      { seat: 1, dice: [{ face: 1, role: 'wild' }], count: 1, special: null },
      { seat: 2, dice: [{ face: 5, role: 'none' }], count: 0, special: null },
    ],
    count: 1,
    verdict: 'bid-held',
    loser: 2,
    eliminated: 2,
  });
});

it('refuses a round without a bid', () => {
  expect(thrownBy(() => explainRound({ bids: [] }))).toBe(
    'nothing-to-challenge: A round result must hold a bid.',
  );
});
