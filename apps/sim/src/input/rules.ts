import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { parseRuleSet, RULE_SET_NAMES, RULE_SETS, type RuleSet } from '@liars-dice/rules';
import { UserError } from '../system/user-error';
import { isJsonObject, readJsonFile } from './json-file';
import { validChoice, withValidKeys } from './keys';
import { findName, requireName } from './names';
import { unquoted } from './numbers';

const MAX_BYTES = 64_000;
const KEYS = [
  'extends',
  'dice',
  'stakes',
  'wilds',
  'onesRank',
  'openingFloor',
  'specialHands',
  'openOnOnes',
  'palifico',
  'exactCall',
  'nextOpener',
] satisfies ('extends' | keyof RuleSet)[];
/** What switches off an option that a preset has. */
const NONE = 'none';
const CHOICES = {
  extends: RULE_SET_NAMES,
  wilds: [
    'until-ones-bid',
    'per-bid',
    'always',
    'never',
    'ones-double',
  ] satisfies RuleSet['wilds'][],
  onesRank: ['highest', 'lowest'] satisfies RuleSet['onesRank'][],
  palifico: ['fixed-face', 'one-die-may-change', NONE] satisfies (
    | RuleSet['palifico']
    | typeof NONE
  )[],
  exactCall: ['regain', 'rivals-lose', NONE] satisfies (RuleSet['exactCall'] | typeof NONE)[],
  nextOpener: ['loser', 'winner'] satisfies RuleSet['nextOpener'][],
};
const STAKE_KINDS: readonly RuleSet['stakes']['kind'][] = ['hearts', 'dice'];

export interface NamedRules {
  readonly rulesName: string;
  readonly rules: RuleSet;
}

export const looksLikePath = (typed: string): boolean => /[\\/]|\.[a-z]\w*$/i.test(typed);

function readRuleSet(path: string): RuleSet {
  const fields = withValidKeys(path, readJsonFile(path, MAX_BYTES), KEYS);
  if ('dice' in fields) fields.dice = unquoted(fields.dice);
  for (const [key, choices] of Object.entries(CHOICES)) {
    if (key in fields) fields[key] = validChoice(path, key, fields[key], choices);
  }
  if (isJsonObject(fields.stakes)) {
    const stakes = withValidKeys(`${path}, stakes`, fields.stakes, ['kind', 'hearts']);
    if ('hearts' in stakes) stakes.hearts = unquoted(stakes.hearts);
    fields.stakes = { ...stakes, kind: validChoice(path, 'stakes kind', stakes.kind, STAKE_KINDS) };
  }
  const { extends: base, ...own } = fields;
  const preset = RULE_SET_NAMES.find((name) => name === base);
  if (base !== undefined && !preset) {
    throw new UserError(`${path}: extends must be one of ${RULE_SET_NAMES.join(', ')}.`);
  }
  const rules: Record<string, unknown> = { ...(preset && RULE_SETS[preset]), ...own };
  for (const key of ['palifico', 'exactCall']) {
    if (rules[key] === NONE || rules[key] === false || rules[key] === null) delete rules[key];
  }
  const parsed = parseRuleSet(rules);
  if (!parsed.ok) throw new UserError(`${path}: ${parsed.error.message}`);
  return parsed.rules;
}

/** The value of `--rules`: a preset's name, or a file that holds a rule set. */
export function resolveRules(typed: string): NamedRules {
  if (!findName(typed, RULE_SET_NAMES) && (looksLikePath(typed) || existsSync(typed))) {
    return { rulesName: parse(typed).base, rules: readRuleSet(typed) };
  }
  const rulesName = requireName('rule set', typed, RULE_SET_NAMES);
  return { rulesName, rules: RULE_SETS[rulesName] };
}
