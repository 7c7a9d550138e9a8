import { CHARACTER_NAMES } from '@liars-dice/ai';
import { RULE_SETS, type RuleSetName } from '@liars-dice/rules';
import type { Duel } from '../../jobs/figures/duels';
import { gainOf, type Measurements, meanOf } from '../../jobs/figures/measurements';
import type { ReaderRequest } from '../../jobs/figures/readers';
import { costTable } from './cost';
import {
  type Cell,
  CLOSER_LOOK_NOTE,
  closely,
  type FigureTable,
  judged,
  points,
  type Row,
  readerText,
  row,
  type Study,
  type Target,
  targetText,
  winsCell,
} from './study';

function readerCell(measured: Measurements, request: ReaderRequest, target?: Target): Cell {
  const won = measured.reader(request);
  return target ? judged(readerText(won), won?.value, target) : readerText(won);
}

function fiveDice(presets: readonly RuleSetName[]): FigureTable {
  const most = (rules: RuleSetName): number => (rules === 'classic' ? 0.55 : 0.56);
  return {
    title: 'How well hard can be read',
    about: [
      'The reader knows how hard plays every hand, though not which it holds, and answers as well as it can for one heads-up round at five dice each.',
      'This is its share of rounds, averaged over who opens, so 50% would be unreadable.',
      'It is computed over every hand and has no sampling error, but it is a lower bound: the reader skips rare lines, and the fine one follows lines ten times rarer.',
    ],
    head: ['Reader', 'Target', ...presets],
    rows: [
      row('reader', (measured) => [
        'standard',
        'at most 55% in classic, else 56%',
        ...presets.map((rules) =>
          readerCell(measured, { bot: 'hard', rules, pruning: 'standard' }, { most: most(rules) }),
        ),
      ]),
      row('reader-fine', (measured) => [
        'fine',
        'none',
        ...presets.map((rules) => readerCell(measured, { bot: 'hard', rules, pruning: 'fine' })),
      ]),
    ],
  };
}

function readerRow(name: string, label: string, request: ReaderRequest, most: number) {
  return row(name, (measured) => [
    label,
    request.pruning,
    targetText({ most }),
    readerCell(measured, request, { most }),
  ]);
}

const LAST_DIE = { bot: 'hard', rules: 'last-die', pruning: 'standard' } as const;

const OTHER_READINGS: FigureTable = {
  title: 'How well endgames and characters can be read',
  about: [
    'The same reader, late in a match and against each character at hard.',
    'A style is a tell, so a character is allowed more.',
    'The exact reader skips nothing.',
  ],
  head: ['Bot and table', 'Reader', 'Target', 'The reader wins'],
  rows: [
    readerRow(
      'reader-three-dice',
      'hard, last-die, three dice each',
      { ...LAST_DIE, dice: 3 },
      0.57,
    ),
    readerRow('reader-two-dice', 'hard, last-die, two dice each', { ...LAST_DIE, dice: 2 }, 0.57),
    readerRow(
      'reader-one-die',
      'hard, last-die, one die each',
      { ...LAST_DIE, dice: 1, pruning: 'exact' },
      0.54,
    ),
    ...CHARACTER_NAMES.map((name) =>
      readerRow(
        `reader-${name}`,
        `${name}:hard, classic`,
        { bot: `${name}:hard`, rules: 'classic', pruning: 'standard' },
        0.59,
      ),
    ),
  ],
};

type Pair = Omit<Duel, 'rules'>;
const hardAgainst = (rival: string, players = 2): Pair => ({ bot: 'hard', rival, players });

/** A row's name, its duel, its target and its matches: fewer where they are lopsided or slow. */
const DUELS: readonly (readonly [string, Pair, Target, number])[] = [
  ['even-money', hardAgainst('even-money'), { least: 0.85 }, 240],
  ['shrewd', hardAgainst('shrewd'), { least: 0.7 }, 240],
  ['shrewd-series', { ...hardAgainst('shrewd'), series: 'remembers' }, { least: 0.8 }, 240],
  ['three-shrewd', hardAgainst('shrewd', 4), { least: 0.45 }, 120],
  ['hard-v1', hardAgainst('hard-v1'), { least: 0.5 }, 720],
  ['three-hard-v1', hardAgainst('hard-v1', 4), { least: 0.25 }, 400],
  ['easy', hardAgainst('easy'), { least: 0.85 }, 240],
  ['medium', hardAgainst('medium'), { least: 0.62 }, 240],
  ['medium-easy', { bot: 'medium', rival: 'easy', players: 2 }, { least: 0.7 }, 240],
  ['easy-random', { bot: 'easy', rival: 'random', players: 2 }, { least: 0.85 }, 240],
  ['three-even-money', hardAgainst('even-money', 4), { least: 0.38 }, 40],
  ['three-medium', hardAgainst('medium', 4), { least: 0.32 }, 40],
  ['five-medium', hardAgainst('medium', 6), { least: 0.22 }, 30],
];
const GRUDGE = { least: 0.08, matches: 180 };

function labelOf({ bot, rival, players, series }: Pair): string {
  const rivals = players > 2 ? `${players - 1} ${rival}` : rival;
  return `${bot} against ${rivals}${series ? ', over series of ten' : ''}`;
}

function grudgeCell(measured: Measurements, rules: RuleSetName): Cell {
  const wins = (bot: string, matches: number) =>
    measured.wins({ bot, rival: 'habitual-bluffer', rules, players: 2 }, matches);
  const gain = closely(GRUDGE, GRUDGE.matches, (matches) =>
    meanOf(gainOf(wins('hard', matches), wins('hard@grudge=0', matches))),
  );
  return judged(points(gain), gain?.value, GRUDGE);
}

/** The first medium never learned the exact call, so it sets no standard where there is one. */
function mediumAsBefore(presets: readonly RuleSetName[]): Row {
  const pair = { bot: 'medium', rival: 'medium-v1', players: 2 };
  const even = { least: 0.45, most: 0.55 };
  return row('medium-v1', (measured) => [
    labelOf(pair),
    `${targetText(even)} where there is no exact call`,
    ...presets.map((rules) =>
      winsCell(measured, { ...pair, rules }, 240, RULE_SETS[rules].exactCall ? undefined : even),
    ),
  ]);
}

function strength(presets: readonly RuleSetName[]): FigureTable {
  return {
    title: 'Matches won',
    about: [
      'Each deal is played once from every seat, and a bot meets its rivals as a stranger unless the row says otherwise.',
      'A fair share is 50% heads-up, 25% against three and 17% against five.',
      '"liars-sim bots" describes the rivals.',
      'The gain from grudge is what hard wins beyond hard@grudge=0 on the same dice, in percentage points.',
      CLOSER_LOOK_NOTE,
    ],
    head: ['Measure', 'Target', ...presets],
    rows: [
      ...DUELS.map(([name, pair, target, matches]) =>
        row(name, (measured) => [
          labelOf(pair),
          targetText(target),
          ...presets.map((rules) => winsCell(measured, { ...pair, rules }, matches, target)),
        ]),
      ),
      mediumAsBefore(presets),
      row('grudge', (measured) => [
        'the gain from grudge against habitual-bluffer',
        `at least +${100 * GRUDGE.least}`,
        ...presets.map((rules) => grudgeCell(measured, rules)),
      ]),
    ],
  };
}

/** How hard to read, how strong and how quick the shipped bots must be. */
export const targets: Study = (presets) => [
  fiveDice(presets),
  OTHER_READINGS,
  strength(presets),
  costTable(presets),
];
