import { FULL_HAND } from './dice';
import { type Failure, fail } from './errors';
import { describe, isFields, isIntegerIn, isOneOf, unknownKey } from './guards';

const WILD_MODES = ['until-ones-bid', 'per-bid', 'always'] as const;
const ONES_RANKS = ['highest', 'lowest'] as const;
const KEYS = ['dice', 'stakes', 'wilds', 'onesRank', 'openingFloor', 'specialHands'];
const MOST_HEARTS = 100;

/** The rules as data. Its unions are open: later releases may add members and optional fields. */
export interface RuleSet {
  /** Each player's dice at the start, 1 to 5. */
  readonly dice: number;
  /** What the loser of a round gives up: one of 1 to 100 hearts, or a die. */
  readonly stakes: { readonly kind: 'hearts'; readonly hearts: number } | { readonly kind: 'dice' };
  /** When 1s are wild. `per-bid` lets the bidder choose, and orders bids by effective value. */
  readonly wilds: (typeof WILD_MODES)[number];
  readonly onesRank: (typeof ONES_RANKS)[number];
  /** An opening needs one more than the players still in, or as many on 1s. */
  readonly openingFloor: boolean;
  /** Straights and five of a kind. Needs five dice and hearts. */
  readonly specialHands: boolean;
}

/** The name of a preset. */
export type RuleSetName = 'classic' | 'wilds' | 'last-die';

function frozen(rules: RuleSet): RuleSet {
  Object.freeze(rules.stakes);
  return Object.freeze(rules);
}

function presets(): Readonly<Record<RuleSetName, RuleSet>> {
  const classic = frozen({
    dice: 5,
    stakes: { kind: 'hearts', hearts: 3 },
    wilds: 'until-ones-bid',
    onesRank: 'highest',
    openingFloor: true,
    specialHands: true,
  });
  return Object.freeze({
    classic,
    wilds: frozen({ ...classic, wilds: 'per-bid' }),
    'last-die': frozen({
      dice: 5,
      stakes: { kind: 'dice' },
      wilds: 'until-ones-bid',
      onesRank: 'lowest',
      openingFloor: false,
      specialHands: false,
    }),
  });
}

/** Classic Bluff, Wilds & No-Wilds and Last Die. */
export const RULE_SETS: Readonly<Record<RuleSetName, RuleSet>> = /* @__PURE__ */ presets();

/** The presets' names, in the order that menus list them. */
export const RULE_SET_NAMES: readonly RuleSetName[] = /* @__PURE__ */ Object.freeze([
  'classic',
  'wilds',
  'last-die',
]);

function parseStakes(stakes: unknown): RuleSet['stakes'] | undefined {
  if (!isFields(stakes)) return undefined;
  const { kind, hearts } = stakes;
  if (kind === 'dice' && unknownKey(stakes, ['kind']) === undefined) return { kind };
  if (kind !== 'hearts' || unknownKey(stakes, ['kind', 'hearts']) !== undefined) return undefined;
  return isIntegerIn(hearts, 1, MOST_HEARTS) ? { kind, hearts } : undefined;
}

function refuse(field: string, allowed: string, value: unknown): Failure<'invalid-rules'> {
  return fail('invalid-rules', `${field} must be ${allowed}, but got ${describe(value)}.`);
}

/** Checks a preset's name or a custom rule set, and returns rules that nobody can change. */
export function parseRuleSet(
  input: unknown,
): { readonly ok: true; readonly rules: RuleSet } | Failure<'invalid-rules'> {
  if (isOneOf(input, RULE_SET_NAMES)) return { ok: true, rules: RULE_SETS[input] };
  if (!isFields(input)) return refuse('rules', `${RULE_SET_NAMES.join(', ')} or a rule set`, input);
  const extra = unknownKey(input, KEYS);
  if (extra !== undefined)
    return refuse('Each key of a rule set', `one of ${KEYS.join(', ')}`, extra);

  const { dice, wilds, onesRank, openingFloor, specialHands } = input;
  const stakes = parseStakes(input.stakes);
  if (!isIntegerIn(dice, 1, FULL_HAND)) return refuse('dice', 'a whole number from 1 to 5', dice);
  if (!stakes) {
    return fail(
      'invalid-rules',
      `stakes must be {"kind": "dice"} or {"kind": "hearts", "hearts": 1 to ${MOST_HEARTS}}.`,
    );
  }
  if (!isOneOf(wilds, WILD_MODES)) return refuse('wilds', WILD_MODES.join(' or '), wilds);
  if (!isOneOf(onesRank, ONES_RANKS)) return refuse('onesRank', ONES_RANKS.join(' or '), onesRank);
  if (typeof openingFloor !== 'boolean')
    return refuse('openingFloor', 'true or false', openingFloor);
  if (typeof specialHands !== 'boolean')
    return refuse('specialHands', 'true or false', specialHands);
  if (specialHands && (dice !== FULL_HAND || stakes.kind !== 'hearts')) {
    return fail('invalid-rules', 'specialHands needs five dice and stakes of hearts.');
  }
  return { ok: true, rules: frozen({ dice, stakes, wilds, onesRank, openingFloor, specialHands }) };
}
