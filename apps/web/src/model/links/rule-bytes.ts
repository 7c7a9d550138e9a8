import type { RuleSet } from '@liars-dice/rules';
import * as v from 'valibot';
import { RULE_SET_IDS, type Rules, rulesSchema } from '../match/rules';
import { type ByteReader, known } from './bytes';

/** In place of a mode's number, with room below it for more modes. */
const HOUSE_RULES = 100;
const DICE_AS_STAKES = 0;

/** Links store places in these lists, so options and values may only be added at the ends. */
const OPTIONS = Object.entries<readonly unknown[]>({
  wilds: ['until-ones-bid', 'per-bid', 'always', 'never', 'ones-double'],
  onesRank: ['highest', 'lowest'],
  openingFloor: [false, true],
  specialHands: [false, true],
  openOnOnes: [undefined, false],
  palifico: [undefined, 'fixed-face', 'one-die-may-change'],
  exactCall: [undefined, 'regain', 'rivals-lose'],
  nextOpener: [undefined, 'winner'],
} satisfies { [Key in Exclude<keyof RuleSet, 'dice' | 'stakes'>]: RuleSet[Key][] });

export function ruleBytes(given: Rules): number[] {
  const rules = v.parse(rulesSchema, given);
  if (typeof rules === 'string') return [RULE_SET_IDS.indexOf(rules)];
  return [
    HOUSE_RULES,
    rules.dice,
    rules.stakes.kind === 'hearts' ? rules.stakes.hearts : DICE_AS_STAKES,
    OPTIONS.length,
    ...OPTIONS.map(([key, values]) => values.indexOf(Reflect.get(rules, key))),
  ];
}

export function readRules(reader: ByteReader): Rules {
  const mode = reader.number();
  if (mode !== HOUSE_RULES) return known(RULE_SET_IDS, mode);
  const [dice, hearts] = [reader.number(), reader.number()];
  const options = [...reader.take(reader.number())].map((choice, index) => {
    const [key, values] = known(OPTIONS, index);
    return [key, known(values, choice)];
  });
  const stakes = hearts === DICE_AS_STAKES ? { kind: 'dice' } : { kind: 'hearts', hearts };
  return v.parse(rulesSchema, { dice, stakes, ...Object.fromEntries(options) });
}
