import { RULE_SETS } from '@liars-dice/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import firstVersion from './fixtures/save-v1.json?raw';
import { restoreSave } from './restore-save';
import { formatSave } from './save-format';

const SEEDED = { seed: Number(process.env.PROPERTY_SEED ?? 1), numRuns: 500 };

function edited(path: string[], value: unknown): string {
  const save = JSON.parse(firstVersion);
  const parent = path.slice(0, -1).reduce((node, key) => node[key], save);
  parent[path.at(-1)!] = value;
  return JSON.stringify(save);
}

function pathsIn(node: unknown): string[][] {
  if (!node || typeof node !== 'object') return [];
  return Object.entries(node).flatMap(([key, child]) => [
    [key],
    ...pathsIn(child).map((path) => [key, ...path]),
  ]);
}

function expectProblemOrPlayable(text: string) {
  const restored = restoreSave(text);
  if (!restored.ok) {
    expect(['save-damaged', 'save-newer-version']).toContain(restored.problem);
    return;
  }
  expect(restored.host.table().lives).toHaveLength(restored.save.options.seats.length);
  expect(restoreSave(formatSave(restored.save, 'tab')).ok).toBe(true);
}

test.each([firstVersion, `\ufeff${firstVersion}\r\n`])(
  'a first-version save opens at the same moment, with the same dice',
  (text) => {
    const restored = restoreSave(text);
    if (!restored.ok) throw new Error(restored.problem);
    expect(restored.save.options.seats.map(({ name }) => name)).toEqual(['Zoë', '小明', 'Rosa']);
    expect(restored.host.table()).toMatchObject({
      round: 2,
      turn: 1,
      lives: [2, 3, 3],
      bids: [{ seat: 0, quantity: 4, face: 5, wild: false }],
    });
    expect(restored.host.view(1).hand).toEqual([5, 6, 4, 1, 3]);
  },
);

test.each([['version'], ['host', 'version'], ['host', 'record', 'version']])(
  'a newer version at %s is told apart from damage',
  (...path) => {
    expect(restoreSave(edited(path, 3))).toEqual({ ok: false, problem: 'save-newer-version' });
  },
);

test.each([
  ['other rules than its match', ['options', 'rules'], 'classic'],
  ['another seed than its match', ['options', 'seed'], 'other'],
  ['a seat too few', ['options', 'seats', 'length'], 2],
  ['an unknown character', ['options', 'seats', '2', 'character'], 'nobody'],
  ['an illegal bid', ['host', 'record', 'actions', '1', 'quantity'], 1],
  ['no roll', ['host', 'record', 'actions'], []],
  ['a megabyte of name', ['options', 'seats', '0', 'name'], 'x'.repeat(1e6)],
])('a save with %s is damaged', (_, path, value) => {
  expect(restoreSave(edited(path, value))).toEqual({ ok: false, problem: 'save-damaged' });
});

test('a save cut off anywhere is damaged', () => {
  for (let length = 0; length < firstVersion.trim().length; length++) {
    expect(restoreSave(firstVersion.slice(0, length))).toEqual({
      ok: false,
      problem: 'save-damaged',
    });
  }
});

test('any text gives a problem or a playable match', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.json()), expectProblemOrPlayable),
    SEEDED,
  );
});

test('any value in any field gives a problem or a playable match', () => {
  const paths = fc.constantFrom(...pathsIn(JSON.parse(firstVersion)));
  const values = fc.oneof(fc.jsonValue(), fc.integer({ min: -1, max: 7 }), fc.constant(undefined));
  fc.assert(
    fc.property(paths, values, (path, value) => expectProblemOrPlayable(edited(path, value))),
    { ...SEEDED, numRuns: 2000 },
  );
});

test.each([
  [['options', 'rules'], 'mexicali'],
  [['options', 'rules'], { ...RULE_SETS.wilds, jokers: true }],
  [['host', 'record', 'rules', 'wilds'], 'sixes'],
])('rules from a newer release at %j are told apart from damage', (path, value) => {
  expect(restoreSave(edited(path, value))).toEqual({ ok: false, problem: 'save-newer-version' });
});
