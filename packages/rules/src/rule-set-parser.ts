import { FULL_HAND } from './dice';
import { describe, type Fields, isFields, isIntegerIn, isOneOf, unknownKey } from './guards';
import { frozen, RULE_SET_NAMES, RULE_SETS, type RuleSet } from './rule-set';

interface RuleSetFailure {
  readonly ok: false;
  readonly error: {
    readonly code: 'invalid-rules';
    readonly message: string;
    /**
     * Set when the rules name something that this release does not know, so that they may be a
     * newer release's and not damaged. It is the key at fault, or `rules` for a preset's name.
     */
    readonly unknownRule?: string;
  };
}

/** Checked rules, or why they were refused. */
export type RuleSetResult = { readonly ok: true; readonly rules: RuleSet } | RuleSetFailure;

type Choice = Exclude<keyof RuleSet, 'dice' | 'stakes'>;

/** The values of each option, in the order that a rule set is written. */
const CHOICES: { readonly [Key in Choice]: readonly NonNullable<RuleSet[Key]>[] } = {
  wilds: ['until-ones-bid', 'per-bid', 'always', 'never', 'ones-double'],
  onesRank: ['highest', 'lowest'],
  openingFloor: [true, false],
  specialHands: [true, false],
  openOnOnes: [true, false],
  palifico: ['fixed-face', 'one-die-may-change'],
  exactCall: ['regain', 'rivals-lose'],
  nextOpener: ['loser', 'winner'],
};

/** The optional keys, each with what leaving it out means. */
const DEFAULTS: Fields = {
  openOnOnes: true,
  palifico: undefined,
  exactCall: undefined,
  nextOpener: 'loser',
};

const MOST_HEARTS = 100;

function refuse(message: string, unknownRule?: string): RuleSetFailure {
  const error = { code: 'invalid-rules', message } as const;
  if (unknownRule === undefined) return { ok: false, error };
  const hint = 'That is unknown here: it may be mistyped, or from a newer release.';
  return { ok: false, error: { ...error, message: `${message} ${hint}`, unknownRule } };
}

function mustBe(field: string, allowed: string, value: unknown): string {
  return `${field} must be ${allowed}, but got ${describe(value)}.`;
}

function parseStakes(given: unknown): RuleSet['stakes'] | RuleSetFailure {
  const stakes = isFields(given) ? given : {};
  const { kind, hearts } = stakes;
  const unknown =
    unknownKey(stakes, ['kind', 'hearts']) !== undefined ||
    (typeof kind === 'string' && kind !== 'dice' && kind !== 'hearts');
  if (!unknown && kind === 'dice' && hearts === undefined) return { kind };
  if (!unknown && kind === 'hearts' && isIntegerIn(hearts, 1, MOST_HEARTS)) return { kind, hearts };
  return refuse(
    `stakes must be {"kind": "dice"} or {"kind": "hearts", "hearts": 1 to ${MOST_HEARTS}}.`,
    unknown ? 'stakes' : undefined,
  );
}

/** Why options that are each valid cannot be played together. */
function conflictIn(rules: RuleSet): string | undefined {
  const losesDice = rules.stakes.kind === 'dice';
  if (rules.specialHands && (rules.dice !== FULL_HAND || losesDice)) {
    return 'specialHands needs five dice and stakes of hearts.';
  }
  if (rules.palifico && !losesDice) return 'palifico needs stakes of dice.';
  if (rules.palifico && rules.exactCall === 'rivals-lose') {
    return 'palifico cannot go with an exactCall of rivals-lose.';
  }
  if (rules.openingFloor && rules.openOnOnes === false && (losesDice || rules.dice === 1)) {
    return 'openingFloor with openOnOnes false leaves no opening at one die each.';
  }
  return undefined;
}

/**
 * Checks a preset's name or a custom rule set, and returns rules that nobody can change. Keys come
 * back in one order, and optional ones at their default are left out, so equal rules give equal JSON.
 */
export function parseRuleSet(input: unknown): RuleSetResult {
  if (isOneOf(input, RULE_SET_NAMES)) return { ok: true, rules: RULE_SETS[input] };
  if (!isFields(input)) {
    const message = mustBe('rules', `${RULE_SET_NAMES.join(', ')} or a rule set`, input);
    return refuse(message, typeof input === 'string' ? 'rules' : undefined);
  }
  const keys = ['dice', 'stakes', ...Object.keys(CHOICES)];
  const extra = unknownKey(input, keys);
  if (extra !== undefined) {
    return refuse(mustBe('Each key of a rule set', `one of ${keys.join(', ')}`, extra), extra);
  }

  const { dice } = input;
  if (!isIntegerIn(dice, 1, FULL_HAND)) {
    return refuse(mustBe('dice', 'a whole number from 1 to 5', dice));
  }
  const stakes = parseStakes(input.stakes);
  if ('error' in stakes) return stakes;
  const chosen: Record<string, unknown> = {};
  for (const [key, values] of Object.entries<readonly unknown[]>(CHOICES)) {
    const value = input[key];
    if (key in DEFAULTS && (value === undefined || value === DEFAULTS[key])) continue;
    if (!values.includes(value)) {
      const isWord = typeof value === 'string' && typeof values[0] === 'string';
      return refuse(mustBe(key, values.join(' or '), value), isWord ? key : undefined);
    }
    chosen[key] = value;
  }
  // The loop has checked each key against CHOICES, whose type follows RuleSet.
  const rules = { dice, stakes, ...(chosen as Pick<RuleSet, Choice>) };
  const conflict = conflictIn(rules);
  return conflict ? refuse(conflict) : { ok: true, rules: frozen(rules) };
}
