import {
  createMatch,
  parseRuleSet,
  RULE_SETS,
  type RuleSet,
  type RuleSetName,
  type Table,
} from '@liars-dice/rules';

type Random = () => number;
/** Options, each with its share. */
type Shares<Option> = readonly [readonly [Option, number], ...(readonly [Option, number])[]];

// Last Die has the most kinds of round, and its small hands are cheap to practise.
const RULES: Shares<RuleSetName | 'house'> = [
  ['classic', 15],
  ['wilds', 15],
  ['last-die', 27],
  ['dudo', 19],
  ['spot-on', 19],
  ['house', 5],
];
const PLAYERS: Shares<number> = [
  [2, 85],
  [3, 6],
  [4, 5.5],
  [5, 1.5],
  [6, 1.5],
  [8, 0.3],
  [10, 0.2],
];
/** Where dice are the stakes: all five each, the same fewer each, or any number each. */
const HANDS: Shares<'full' | 'level' | 'uneven'> = [
  ['full', 38],
  ['level', 30],
  ['uneven', 32],
];
const LEVEL_DICE: Shares<number> = [
  [1, 2],
  [2, 3],
  [3, 3],
  [4, 2],
];
/** Of the rounds that could be palifico. */
const PALIFICO_SHARE = 0.2;

function draw<Option>(random: Random, shares: Shares<Option>): Option {
  let left = random() * shares.reduce((total, [, share]) => total + share, 0);
  for (const [option, share] of shares) {
    left -= share;
    if (left < 0) return option;
  }
  return shares[0][0];
}

function drawHouseRules(random: Random): RuleSet {
  const pick = (...options: unknown[]): unknown => options[Math.floor(random() * options.length)];
  for (;;) {
    const parsed = parseRuleSet({
      dice: 5,
      stakes: pick({ kind: 'dice' }, { kind: 'hearts', hearts: 3 }),
      wilds: pick('until-ones-bid', 'per-bid', 'always', 'never', 'ones-double'),
      onesRank: pick('highest', 'lowest'),
      openingFloor: pick(true, false),
      specialHands: pick(true, false),
      openOnOnes: pick(true, true, false),
      palifico: pick(undefined, undefined, 'fixed-face', 'one-die-may-change'),
      exactCall: pick(undefined, 'regain', 'rivals-lose'),
    });
    if (parsed.ok) return parsed.rules;
  }
}

/** The start of a round from somewhere in a match, with seat 0 to open. */
export function drawOpening(random: Random): Table {
  const name = draw(random, RULES);
  const rules = name === 'house' ? drawHouseRules(random) : RULE_SETS[name];
  const { table } = createMatch({ rules, players: draw(random, PLAYERS) });
  const upTo = (most: number): number => 1 + Math.floor(random() * most);
  if (rules.stakes.kind === 'hearts') {
    return { ...table, phase: 'bidding', lives: table.lives.map(upTo) };
  }
  const palifico =
    rules.palifico !== undefined && table.lives.length > 2 && random() < PALIFICO_SHARE;
  const hands = palifico ? 'uneven' : draw(random, HANDS);
  const level = hands === 'level' ? draw(random, LEVEL_DICE) : rules.dice;
  const dice = table.lives.map((most, seat) => {
    if (palifico && seat === 0) return 1;
    return hands === 'uneven' ? upTo(most) : level;
  });
  return {
    ...table,
    phase: 'bidding',
    lives: dice,
    diceCounts: dice,
    ...(palifico && { palifico }),
  };
}
