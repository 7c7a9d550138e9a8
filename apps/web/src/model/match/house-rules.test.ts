import { parseRuleSet, RULE_SETS } from '@liars-dice/rules';
import { expect, test } from 'vitest';
import { type Change, changedRules, changesNeeded, nearestMode, switchesFor } from './house-rules';
import { RULE_SET_IDS, type Rules, ruleSetOf } from './rules';

const flipsOf = (rules: Rules): Change[] =>
  switchesFor(ruleSetOf(rules)).map(({ id, isOn }) => ({ id, isOn: !isOn }));

const reachable = new Map<string, Rules>([['"classic"', 'classic']]);
for (const rules of reachable.values()) {
  for (const next of flipsOf(rules).map((flip) => changedRules(rules, flip))) {
    if (next) reachable.set(JSON.stringify(next), next);
  }
}

test('the switches reach every rule set of five dice that the engine allows, and no other', () => {
  const allowed = Object.entries({
    stakes: [{ kind: 'dice' }, { kind: 'hearts', hearts: 3 }],
    wilds: ['until-ones-bid', 'per-bid', 'always', 'never', 'ones-double'],
    onesRank: ['highest', 'lowest'],
    openingFloor: [true, false],
    specialHands: [true, false],
    openOnOnes: [true, false],
    palifico: [undefined, 'fixed-face', 'one-die-may-change'],
    exactCall: [undefined, 'regain', 'rivals-lose'],
    nextOpener: ['loser', 'winner'],
  })
    .reduce(
      (sets, [key, values]) =>
        sets.flatMap((set) => values.map((value) => ({ ...set, [key]: value }))),
      [{ dice: 5 }],
    )
    .map(parseRuleSet)
    .flatMap((parsed) => (parsed.ok ? JSON.stringify(parsed.rules) : []));
  expect([...reachable.values()].map((rules) => JSON.stringify(ruleSetOf(rules))).sort()).toEqual(
    allowed.sort(),
  );
});

test('a switch shows what it was set to, and house rules always differ from their nearest mode', () => {
  for (const rules of reachable.values()) {
    for (const flip of flipsOf(rules)) {
      const next = changedRules(rules, flip);
      if (next)
        expect(switchesFor(ruleSetOf(next)).find(({ id }) => id === flip.id)).toMatchObject(flip);
    }
    expect(nearestMode(rules).changes.length === 0).toBe(typeof rules === 'string');
  }
});

test.each(RULE_SET_IDS)('in %s, the steps given for a barred change make it possible', (mode) => {
  for (const wanted of [...flipsOf(mode), { id: 'dice', count: 1 } as const]) {
    const prepared = changesNeeded(mode, wanted).reduce<Rules>(
      (rules, step) => changedRules(rules, step)!,
      mode,
    );
    expect(changedRules(prepared, wanted)).toBeDefined();
  }
});

test('house rules are told as the nearest mode and what differs', () => {
  expect(nearestMode({ ...RULE_SETS.dudo, dice: 3, nextOpener: 'winner' })).toEqual({
    mode: 'dudo',
    changes: [
      { id: 'dice', count: 3 },
      { id: 'winnerOpens', isOn: true },
    ],
  });
});
