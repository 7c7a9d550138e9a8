import { project } from '@liars-dice/projection';
import { applyAction, createMatch, FACES, RULE_SETS } from '@liars-dice/rules';
import { describe, expect, it } from 'vitest';
import { position, thrownBy } from '../../../../rules/test/play';
import { policy, TIERS } from '../..';
import { handSpace } from '../../ranges/hand-space';
import {
  BASELINES,
  countBidSequences,
  explainReading,
  PRUNING,
  personaPolicy,
  readPolicy,
  readRound,
  TRICKS,
} from '..';

const tableOf = (rules) => createMatch({ rules, players: 2 }).table;
const oneDie = tableOf({ ...RULE_SETS['last-die'], dice: 1, wilds: 'always', onesRank: 'highest' });

describe('the perfect reader', () => {
  it('matches the NashConv that OpenSpiel publishes for random play with one die each', () => {
    expect(readPolicy(BASELINES.random, oneDie, PRUNING.exact)).toBeCloseTo(
      0.5 + 1.561488646 / 4,
      8,
    );
  });

  it('only ever loses by pruning', () => {
    const [coarse, standard, exact] = ['coarse', 'standard', 'exact'].map((name) =>
      readPolicy(BASELINES.random, oneDie, PRUNING[name]),
    );
    expect(coarse).toBeLessThan(standard);
    expect(standard).toBeLessThan(exact);
  });

  it('agrees with the rules on every showdown, special hands included', () => {
    // A bot that opens 3x5 and a reader that may only call: the share is the engine's own count.
    const opener = ({ seat }) => [
      { action: { type: 'bid', seat, quantity: 3, face: 5 }, probability: 1 },
    ];
    const start = createMatch({ rules: 'classic', players: 2 });
    const { hands, chances } = handSpace(RULE_SETS.classic, 5);
    let wins = 0;
    for (const [a, own] of hands.entries()) {
      for (const [b, other] of hands.entries()) {
        const actions = [
          { type: 'roll', hands: [own, other] },
          opener({ seat: 0 })[0].action,
          { type: 'challenge', seat: 1 },
        ];
        const end = actions.reduce((match, action) => applyAction(match, action).match, start);
        if (end.table.lives[0] < 3) wins += chances[a] * chances[b];
      }
    }
    const callsOnly = { rarestRaise: 2, rarestLine: 0 };
    expect(
      readRound({
        policy: opener,
        table: start.table,
        botSeat: 0,
        botOpens: true,
        pruning: callsOnly,
      }),
    ).toBeCloseTo(wins, 12);
  });

  it('reads the hard tier less well than even-money', () => {
    const table = tableOf({ ...RULE_SETS['last-die'], dice: 2 });
    const hard = readPolicy((view) => policy(view, TIERS.hard), table, PRUNING.coarse);
    expect(hard).toBeLessThan(0.66);
    expect(readPolicy(BASELINES['even-money'], table, PRUNING.coarse)).toBeGreaterThan(hard + 0.1);
  });

  it('reads a persona the same for all hands at once as for one at a time', () => {
    const table = { ...tableOf('spot-on'), lives: [1, 2], diceCounts: [1, 2] };
    expect(readPolicy(personaPolicy(TIERS.medium), table, PRUNING.coarse)).toBeCloseTo(
      readPolicy((view) => policy(view, TIERS.medium), table, PRUNING.coarse),
      12,
    );
  });

  it('makes the exact call where that wins', () => {
    // Against an opening of one 6 on any die, it is right with a 6 five times in six, and else once.
    const opener = ({ seat }) => [
      { action: { type: 'bid', seat, quantity: 1, face: 6 }, probability: 1 },
    ];
    const table = tableOf({ ...RULE_SETS['spot-on'], dice: 1 });
    const pruning = { rarestRaise: 2, rarestLine: 0 };
    expect(readRound({ policy: opener, table, botSeat: 0, botOpens: true, pruning })).toBeCloseTo(
      5 / 6,
      12,
    );
  });

  it.each([true, false])(
    'accounts for all that it wins by lines, when the bot opens: %s',
    (botOpens) => {
      const { readerWins, lines } = explainReading({
        policy: BASELINES['even-money'],
        table: oneDie,
        botSeat: 0,
        botOpens,
        pruning: PRUNING.exact,
      });
      const total = (key) => lines.reduce((sum, line) => sum + line[key], 0);
      expect(total('chance')).toBeCloseTo(1, 12);
      expect(total('cost')).toBeCloseTo(readerWins - 0.5, 12);
      // Even-money opens on the face that it holds, which gives its die away.
      if (botOpens) expect(lines.map(({ held }) => held[1])).toEqual(lines.map(() => 1));
    },
  );

  it('refuses a policy that breaks the rules, and a table that is not heads-up', () => {
    const eager = ({ seat }) => [{ action: { type: 'challenge', seat }, probability: 1 }];
    expect(thrownBy(() => readPolicy(eager, oneDie, PRUNING.exact))).toMatch(/^illegal-policy/);
    const crowd = createMatch({ rules: 'classic', players: 3 }).table;
    expect(thrownBy(() => readPolicy(BASELINES.random, crowd, PRUNING.exact))).toMatch(
      /^invalid-table/,
    );
  });

  it('knows the size of its tree', () => {
    expect(countBidSequences(oneDie)).toBe(2 ** (2 * FACES.length));
  });
});

describe('the baselines and tricks', () => {
  it.each([
    ['even-money', '3x2', { type: 'bid', quantity: 3, face: 5, wild: true }],
    ['even-money', '4x4', { type: 'challenge' }],
    ['always-call', '3x5', { type: 'challenge' }],
    ['never-call', '9x4', { type: 'bid', quantity: 9, face: 5, wild: true }],
    ['always-ones', '3x5', { type: 'bid', quantity: 3, face: 1, wild: false }],
    ['always-jump', '3x4', { type: 'bid', quantity: 5, face: 5, wild: true }],
    ['always-repeat', '3x2', { type: 'bid', quantity: 4, face: 2, wild: true }],
  ])('%s answers %s as its name says', (name, bid, move) => {
    const view = project(position('classic', '22346 55512', bid), 1);
    expect({ ...BASELINES, ...TRICKS }[name](view)).toEqual([
      { action: { ...move, seat: 1 }, probability: 1 },
    ]);
  });
});
