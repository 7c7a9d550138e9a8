import { expect, it } from 'vitest';
import { accepted, reachable, refusal, viaJson } from '../test/play';
import { damaged, forAll } from '../test/properties';
import { FACES, parseRuleSet, RULE_SET_NAMES, RULE_SETS } from '.';

const { classic } = RULE_SETS;
const STAKES = 'stakes must be {"kind": "dice"} or {"kind": "hearts", "hearts": 1 to 100}.';
const SPECIAL = 'specialHands needs five dice and stakes of hearts.';

it('has three presets that nobody can change', () => {
  const hearts = {
    dice: 5,
    stakes: { kind: 'hearts', hearts: 3 },
    onesRank: 'highest',
    openingFloor: true,
    specialHands: true,
  };
  expect(RULE_SETS).toEqual({
    classic: { ...hearts, wilds: 'until-ones-bid' },
    wilds: { ...hearts, wilds: 'per-bid' },
    'last-die': {
      dice: 5,
      stakes: { kind: 'dice' },
      wilds: 'until-ones-bid',
      onesRank: 'lowest',
      openingFloor: false,
      specialHands: false,
    },
  });
  expect(RULE_SET_NAMES).toEqual(Object.keys(RULE_SETS));
  const shared = [RULE_SETS, RULE_SET_NAMES, FACES].flatMap((value) => [...reachable(value)]);
  expect(shared.every(Object.isFrozen)).toBe(true);
});

it.each(RULE_SET_NAMES)('reads %s by name, and as data into a frozen copy', (name) => {
  expect(accepted(parseRuleSet(name)).rules).toBe(RULE_SETS[name]);
  const given = viaJson(RULE_SETS[name]);
  const { rules } = accepted(parseRuleSet(given));
  expect(rules).toEqual(given);
  expect([rules, rules.stakes, given, given.stakes].map(Object.isFrozen)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

it.each([
  [
    { jokers: true },
    'Each key of a rule set must be one of dice, stakes, wilds, onesRank, openingFloor, specialHands, but got "jokers".',
  ],
  [{ dice: 0 }, 'dice must be a whole number from 1 to 5, but got 0.'],
  [{ dice: 6 }, 'dice must be a whole number from 1 to 5, but got 6.'],
  [{ stakes: null }, STAKES],
  [{ stakes: { kind: 'coins', hearts: 3 } }, STAKES],
  [{ stakes: { kind: 'hearts' } }, STAKES],
  [{ stakes: { kind: 'dice', hearts: 3 } }, STAKES],
  [{ stakes: { kind: 'hearts', hearts: 0 } }, STAKES],
  [{ stakes: { kind: 'hearts', hearts: 101 } }, STAKES],
  [{ stakes: { kind: 'hearts', hearts: 3, extra: 1 } }, STAKES],
  [{ wilds: true }, 'wilds must be until-ones-bid or per-bid or always, but got true.'],
  [{ onesRank: 'high' }, 'onesRank must be highest or lowest, but got "high".'],
  [{ openingFloor: 1 }, 'openingFloor must be true or false, but got 1.'],
  [{ specialHands: undefined }, 'specialHands must be true or false, but got nothing.'],
  [{ dice: 4 }, SPECIAL],
  [{ stakes: { kind: 'dice' } }, SPECIAL],
])('refuses %j', (change, reason) => {
  expect(refusal(parseRuleSet({ ...classic, ...change }))).toBe(`invalid-rules: ${reason}`);
});

it.each(['perudo', 'constructor'])('refuses the name %s', (name) => {
  expect(refusal(parseRuleSet(name))).toBe(
    `invalid-rules: rules must be classic, wilds, last-die or a rule set, but got "${name}".`,
  );
});

it('gives a coded error or the same rules for any damage', () => {
  forAll(300, [damaged(classic)], (given) => {
    const result = parseRuleSet(given);
    expect(result.ok ? result.rules : result.error.code).toEqual(
      result.ok ? given : 'invalid-rules',
    );
  });
});
