import { createMatch, explainRound, RULE_SETS } from '@liars-dice/rules';
import { expect, it } from 'vitest';
import { deal, play, playOut, position, reachable } from '../../rules/test/play';
import { forAll, setups } from '../../rules/test/properties';
import { eventLog } from '.';

it('is empty until the first roll', () => {
  expect(eventLog(createMatch({ rules: 'classic', players: 2 }).table)).toEqual([]);
});

it('lists every round, bid, challenge, reveal, loss, elimination and the win', () => {
  const first = position({ ...RULE_SETS['last-die'], dice: 2 }, '23 45', '1x2 1x6 call');
  const { table } = play(deal(first, '66 1'), '3x6 call');
  const [lost] = table.history.map(explainRound);
  const short = { quantity: 1, face: 6, wild: true };
  const held = { quantity: 3, face: 6, wild: true };
  const end = play(deal(first, '66 2'), '3x6 call').table;

  expect(eventLog(end)).toStrictEqual([
    { type: 'round', round: 1, opener: 0, diceCounts: [2, 2] },
    { type: 'bid', round: 1, seat: 0, bid: { quantity: 1, face: 2, wild: true } },
    { type: 'bid', round: 1, seat: 1, bid: short },
    { type: 'challenge', round: 1, seat: 0, bid: { seat: 1, ...short } },
    { type: 'reveal', round: 1, reveal: lost },
    { type: 'loss', round: 1, seat: 1, livesLeft: 1 },
    { type: 'round', round: 2, opener: 1, diceCounts: [2, 1] },
    { type: 'bid', round: 2, seat: 1, bid: held },
    { type: 'challenge', round: 2, seat: 0, bid: { seat: 1, ...held } },
    { type: 'reveal', round: 2, reveal: explainRound(end.history[1]) },
    { type: 'loss', round: 2, seat: 1, livesLeft: 0 },
    { type: 'elimination', round: 2, seat: 1 },
    { type: 'win', round: 2, seat: 0 },
  ]);
  expect(eventLog(table).at(-1)).toEqual({ type: 'loss', round: 2, seat: 0, livesLeft: 1 });
});

it('shares nothing with the table', () => {
  const { table } = play(
    deal(position('classic', '22334 61155', '3x2 call'), '12345 66666'),
    '4x6',
  );
  const parts = reachable(table);
  expect([...reachable(eventLog(table))].filter((part) => parts.has(part))).toEqual([]);
});

it('grows with every action and never rewrites what it said', () => {
  forAll(15, [setups], (setup) => {
    const logs = playOut(setup).states.map(({ table }) =>
      JSON.stringify(eventLog(table)).slice(0, -1),
    );
    const extended = logs.slice(1).every((log, at) => log !== logs[at] && log.startsWith(logs[at]));
    expect(extended).toBe(true);
  });
});
