import {
  type Face,
  facesByRank,
  handContribution,
  maximumQuantity,
  minimumQuantity,
  type RoundExplanation,
  type RuleSet,
  standingBid,
  type Table,
} from '@liars-dice/rules';
import {
  type LeastBid,
  leastBids,
  SAMPLE_HAND,
  showdown,
  tableAfter,
} from '../model/lessons/examples';
import * as words from './rule-lessons';

export type Figure =
  | { readonly kind: 'stakes'; readonly hand: readonly Face[]; readonly hearts: number }
  | { readonly kind: 'count'; readonly round: RoundExplanation }
  | { readonly kind: 'ranks'; readonly faces: readonly Face[] }
  | { readonly kind: 'least'; readonly caption: string; readonly bids: readonly LeastBid[] };

/** One rule. Every number in it comes from playing the example on the engine. */
export interface Lesson {
  readonly title: string;
  readonly text: string;
  readonly figures: readonly Figure[];
}

const TITLES = words.LESSON_TITLES;
const NO_ONES: Face[][] = [[...SAMPLE_HAND], [4, 5, 5, 3, 2]];
const WITH_ONES: Face[][] = [
  [4, 4, 1, 6, 3],
  [1, 4, 5, 5, 2],
];
const STRAIGHT: Face[] = [1, 2, 4, 5, 6];
const FIVE_FOURS: Face[] = [4, 4, 4, 4, 4];
const FOURS = { quantity: 3, face: 4 } as const;
const MORE_FOURS = { quantity: 4, face: 4 } as const;
const ONES = { quantity: 3, face: 1 } as const;

const count = (round: RoundExplanation): Figure => ({ kind: 'count', round });

function raises(table: Table, wild?: boolean): Figure {
  const caption = words.leastCaption(standingBid(table), table.lives.length, wild);
  return { kind: 'least', caption, bids: leastBids(table, wild) };
}

function basics(rules: RuleSet, players: number): Lesson[] {
  const start = tableAfter(rules, players);
  const hearts = rules.stakes.kind === 'hearts' ? rules.stakes.hearts : 0;
  const limits = {
    players,
    least: minimumQuantity(start, 2) ?? 1,
    leastOnes: minimumQuantity(start, 1) ?? 1,
    most: maximumQuantity(start),
  };
  return [
    {
      title: TITLES.goal,
      text: words.goalText(rules),
      figures: [{ kind: 'stakes', hand: SAMPLE_HAND.slice(0, rules.dice), hearts }],
    },
    {
      title: TITLES.bid,
      text: words.LESSON_TEXTS.bid,
      figures: [count(showdown(rules, NO_ONES, FOURS))],
    },
    {
      title: TITLES.raise,
      text: words.raiseText(rules),
      figures: [{ kind: 'ranks', faces: facesByRank(start) }, raises(tableAfter(rules, 2, FOURS))],
    },
    {
      title: TITLES.call,
      text: words.callText(rules),
      figures: [count(showdown(rules, NO_ONES, MORE_FOURS))],
    },
    { title: TITLES.limits, text: words.limitsText(rules, limits), figures: [raises(start)] },
    {
      title: TITLES.wild,
      text: words.LESSON_TEXTS.wild,
      figures: [count(showdown(rules, WITH_ONES, MORE_FOURS))],
    },
  ];
}

function withoutWilds(rules: RuleSet): Lesson[] {
  if (rules.wilds === 'always') return [];
  if (rules.wilds === 'until-ones-bid') {
    const figures = [
      raises(tableAfter(rules, 2, ONES)),
      count(showdown(rules, WITH_ONES, ONES, MORE_FOURS)),
    ];
    return [{ title: TITLES.lock, text: words.LESSON_TEXTS.lock, figures }];
  }
  const plain = { ...MORE_FOURS, wild: false };
  const afterPlain = tableAfter(rules, 2, { quantity: 3, face: 5, wild: false });
  return [
    {
      title: TITLES.choice,
      text: words.LESSON_TEXTS.choice,
      figures: [count(showdown(rules, WITH_ONES, plain))],
    },
    {
      title: TITLES.double,
      text: words.LESSON_TEXTS.double,
      figures: [raises(afterPlain), raises(afterPlain, false)],
    },
  ];
}

function specialHands(rules: RuleSet): Lesson[] {
  if (!rules.specialHands) return [];
  const { count: gives } = handContribution(rules, FIVE_FOURS, { face: 4, wild: true });
  const noFours: Face[] = [2, 2, 3, 5, 6];
  return [
    {
      title: TITLES.straight,
      text: words.LESSON_TEXTS.straight,
      figures: [count(showdown(rules, [SAMPLE_HAND, STRAIGHT], FOURS))],
    },
    {
      title: TITLES.fiveOfAKind,
      text: words.fiveOfAKindText(gives),
      figures: [count(showdown(rules, [FIVE_FOURS, noFours], { quantity: gives, face: 4 }))],
    },
    {
      title: TITLES.twoStraights,
      text: words.LESSON_TEXTS.twoStraights,
      figures: [count(showdown(rules, [STRAIGHT, [2, 3, 4, 5, 6]], FOURS))],
    },
  ];
}

/** Every rule of a rule set, with the limits for a table of `players`. */
export function lessonsFor(rules: RuleSet, players: number): Lesson[] {
  return [...basics(rules, players), ...withoutWilds(rules), ...specialHands(rules)];
}
