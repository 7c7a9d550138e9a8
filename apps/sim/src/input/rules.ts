import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { parseRuleSet, RULE_SET_NAMES, RULE_SETS, type RuleSet } from '@liars-dice/rules';
import { UserError } from '../system/user-error';
import { isJsonObject, readJsonFile } from './json-file';
import { validChoice, withValidKeys } from './keys';
import { findName, requireName } from './names';
import { unquoted } from './numbers';

const MAX_BYTES = 64_000;
const WILD_MODES: readonly RuleSet['wilds'][] = ['until-ones-bid', 'per-bid', 'always'];
const ONES_RANKS: readonly RuleSet['onesRank'][] = ['highest', 'lowest'];
const STAKE_KINDS: readonly RuleSet['stakes']['kind'][] = ['hearts', 'dice'];

export interface NamedRules {
  readonly rulesName: string;
  readonly rules: RuleSet;
}

export const looksLikePath = (typed: string): boolean => /[\\/]|\.[a-z]\w*$/i.test(typed);

function readRuleSet(path: string): RuleSet {
  const fields = withValidKeys(path, readJsonFile(path, MAX_BYTES), Object.keys(RULE_SETS.classic));
  fields.dice = unquoted(fields.dice);
  fields.wilds = validChoice(path, 'wilds', fields.wilds, WILD_MODES);
  fields.onesRank = validChoice(path, 'onesRank', fields.onesRank, ONES_RANKS);
  if (isJsonObject(fields.stakes)) {
    const stakes = withValidKeys(`${path}, stakes`, fields.stakes, ['kind', 'hearts']);
    if ('hearts' in stakes) stakes.hearts = unquoted(stakes.hearts);
    fields.stakes = { ...stakes, kind: validChoice(path, 'stakes kind', stakes.kind, STAKE_KINDS) };
  }
  const parsed = parseRuleSet(fields);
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
