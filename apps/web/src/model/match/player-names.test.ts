import { CHARACTER_NAMES, TIER_NAMES } from '@liars-dice/ai';
import { RULE_SET_NAMES } from '@liars-dice/rules';
import { expect, test } from 'vitest';
import { CHARACTER_IDS, TIER_IDS } from './match-options';
import { distinctNames, nameProblem, tidyName } from './player-names';
import { RULE_SET_IDS } from './rules';

test.each([
  ['  Ana \n María ', 'Ana María'],
  ['Zoe\u0308', 'Zoë'],
  ['\u202eevil\u0000', 'evil'],
  ['a \u200e b', 'a b'],
  ['<b>&amp;</b>', '<b>&amp;</b>'],
  ['می\u200cخواهم', 'می\u200cخواهم'],
])('%j is tidied to %j', (typed, name) => {
  expect(tidyName(typed)).toBe(name);
});

test.each([
  ['', 'blank'],
  ['\u200b\u3164', 'blank'],
  ['yOu', 'reserved'],
  ['Ｙｏｕ', 'reserved'],
  ['ROSA', 'duplicate'],
  ['x'.repeat(13), 'too-long'],
  [`x${'\u0301'.repeat(500)}`, 'too-long'],
  ['龍'.repeat(12), undefined],
  ['👨‍👩‍👧‍👦'.repeat(12), undefined],
  ['Young', undefined],
])('name %#, beside Rosa', (name, problem) => {
  expect(nameProblem(name, ['Rosa'])).toBe(problem);
});

test("a bot gives way to a person's name", () => {
  const seats = [
    { kind: 'bot', name: 'Rosa' },
    { kind: 'person', name: 'rosa' },
    { kind: 'person', name: 'Rosa 2' },
  ];
  expect(distinctNames(seats).map(({ name }) => name)).toEqual(['Rosa 3', 'rosa', 'Rosa 2']);
});

test('the game offers every rule set, tier and character that the libraries have, and the House', () => {
  expect([RULE_SET_IDS, TIER_IDS, CHARACTER_IDS]).toEqual([
    RULE_SET_NAMES,
    TIER_NAMES,
    [...CHARACTER_NAMES, 'house'],
  ]);
});

test('two people never share a name, even one with no room for a number', () => {
  const twins = ['Wolfeschlege', 'wolfeschlege', 'Bob', 'Bob'].map((name) => ({
    kind: 'person',
    name,
  }));
  expect(distinctNames(twins).map(({ name }) => name)).toEqual([
    'Wolfeschlege',
    'wolfeschle 2',
    'Bob',
    'Bob 2',
  ]);
});
