import type { RuleSetName } from '@liars-dice/rules';
import type { Wins } from '../../jobs/figures/duels';
import {
  type DealScores,
  gainOf,
  type Measurements,
  meanOf,
  pooled,
  shareOf,
} from '../../jobs/figures/measurements';
import { share } from '../figures';
import { type Cell, CLOSER_LOOK_NOTE, closely, judged, points, type Study } from './study';

const TARGET = { least: -0.03 };

/** A row's name, its rival and its matches, with memory and again without. */
const RIVALS: readonly (readonly [string, string, number])[] = [
  ['always-call', 'always-call', 60],
  ['never-call', 'never-call', 60],
  ['always-ones', 'always-ones', 120],
  ['always-jump', 'always-jump', 120],
  ['always-repeat', 'always-repeat', 120],
  ['hard-v1', 'hard-v1', 240],
  ['balanced', 'hard@grudge=0', 240],
  ['style-changer', 'style-changer', 120],
  ['faker', 'faker', 80],
];
const TURNING = ['style-changer', 'faker'];

function figuresOf(
  measured: Measurements,
  presets: readonly RuleSetName[],
  { rival, matches, which }: { rival: string; matches: number; which: keyof Wins },
): Cell[] {
  const wins = (rules: RuleSetName, series: 'remembers' | 'forgets', amount: number): DealScores =>
    measured.wins({ bot: 'hard', rival, rules, players: 2, series }, amount, which);
  const gain = (rules: RuleSetName, amount: number): DealScores =>
    gainOf(wins(rules, 'remembers', amount), wins(rules, 'forgets', amount));
  const cell = (rules: RuleSetName): Cell => {
    if (which === 'late') return points(meanOf(gain(rules, matches)));
    const estimate = closely(TARGET, matches, (amount) => meanOf(gain(rules, amount)));
    return judged(points(estimate), estimate?.value, TARGET);
  };
  return [
    ...presets.map(cell),
    points(meanOf(pooled(presets.map((rules) => gain(rules, matches))))),
    share(shareOf(pooled(presets.map((rules) => wins(rules, 'remembers', matches))))),
  ];
}

/** That memory does no harm against rivals unlike any style that a bot knows. */
export const safety: Study = (presets) => [
  {
    title: 'What memory gains or costs',
    about: [
      'Hard plays series of ten, and then plays the same dice forgetting its rival between matches.',
      `This is how many percentage points more it wins with memory, and the target is at least ${100 * TARGET.least} over the whole series in each preset.`,
      'The style-changer bluffs by habit for five matches and is honest after that.',
      'The faker is honest for five, and then plays close to a best response to what hard really does, knowing all that hard remembers of it.',
      CLOSER_LOOK_NOTE,
      'The last two columns and the rows of the last five never get the extra matches.',
    ],
    head: ['Against', ...presets, 'Together', 'Wins with memory'],
    rows: RIVALS.map(([name, rival, matches]) => ({
      name,
      lines(measured) {
        const line = (label: string, which: keyof Wins): Cell[] => [
          label,
          ...figuresOf(measured, presets, { rival, matches, which }),
        ];
        const afterTurning = TURNING.includes(rival)
          ? [line(`${rival}, last five alone`, 'late')]
          : [];
        return [line(rival, 'all'), ...afterTurning];
      },
    })),
  },
];
