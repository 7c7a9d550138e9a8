import { RULE_SETS } from '@liars-dice/rules';
import { expect, test } from 'vitest';
import { viewAfter } from '../../test/scripted-record';
import { gradeMove } from './grade';

const call = { type: 'challenge', seat: 1 } as const;
const TWO_DICE = { ...RULE_SETS['last-die'], dice: 2 };

test('calling an impossible bid is best, and raising it is a blunder', () => {
  const view = viewAfter(TWO_DICE, '55 23: 3x5');
  expect(gradeMove(view, call)).toMatchObject({
    verdict: 'best',
    cost: 0,
    played: { risk: 0, error: 0 },
  });
  const raised = gradeMove(view, { type: 'bid', seat: 1, quantity: 4, face: 6 });
  expect(raised).toMatchObject({ verdict: 'blunder', bluff: true, best: { move: call } });
  expect(raised.cost).toBe(raised.played.risk);
});

test("calling a bid that one's own hand makes good is a certain loss", () => {
  const grade = gradeMove(viewAfter('classic', '22336 44441: 3x4'), call);
  expect(grade.played.risk).toBeCloseTo(1, 10);
  expect(grade.cost).toBeGreaterThan(0.2);
  expect(grade.best.move.type).toBe('bid');
});

test('the only legal move costs nothing', () => {
  const grade = gradeMove(viewAfter(TWO_DICE, '66 66: 4x6'), call);
  expect(grade).toMatchObject({ verdict: 'best', cost: 0, options: [{ move: call }] });
});

test('a gap costs something only beyond the sampling error, and every try meets the same figures', () => {
  const gaps = [];
  for (const hand of ['23', '26', '34', '45', '12', '33']) {
    const view = viewAfter(TWO_DICE, `${hand} 56:`);
    const { options } = gradeMove(view, { type: 'bid', seat: 0, quantity: 4, face: 1 });
    for (const option of options.slice(0, 3)) {
      const { played, best, cost, margin, verdict } = gradeMove(view, option.move);
      expect({ played, best }).toEqual({ played: option, best: options[0] });
      const gap = played.risk - best.risk;
      expect(cost).toBe(gap > margin ? gap : 0);
      if (cost === 0) expect(['best', 'sound']).toContain(verdict);
      if (gap > 0) gaps.push(cost > 0);
    }
  }
  expect(gaps).toContain(false);
});

test('an omitted wild means what the rules give', () => {
  const view = viewAfter(TWO_DICE, '23 56:');
  const move = { type: 'bid', seat: 0, quantity: 1, face: 3 } as const;
  expect(gradeMove(view, move)).toEqual(gradeMove(view, { ...move, wild: true }));
});

test.each([
  ['not-your-seat', call],
  ['nothing-to-challenge', { type: 'challenge', seat: 0 }],
  ['bid-too-high', { type: 'bid', seat: 0, quantity: 9, face: 3 }],
  ['invalid-action', { type: 'roll', seat: 0 }],
] as const)('refuses a move with %s', (code, move) => {
  expect(() => gradeMove(viewAfter(TWO_DICE, '23 56:'), move)).toThrow(
    expect.objectContaining({ code }),
  );
});
