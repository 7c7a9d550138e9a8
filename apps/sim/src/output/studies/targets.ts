import { proportion, sampleMean } from '@liars-dice/ai/lab';
import { RULE_SET_NAMES } from '@liars-dice/rules';
import { winRate } from '../../jobs/matches/pairing-tally';
import { text } from '../document';
import { share, withInterval } from '../figures';
import { byRules, readerCell, type Study } from './study';

const MOST_READ = 0.62;
const MOST_COST = 30;

const DUELS = [
  ['hard', 'easy', 2, 0.81],
  ['hard', 'medium', 2, 0.58],
  ['medium', 'easy', 2, 0.65],
  ['easy', 'random', 2, 0.85],
  ['hard', 'even-money', 2, 0.6],
  ['hard', 'even-money', 4, 0.38],
  ['hard', 'medium', 4, 0.32],
  ['hard', 'medium', 6, 0.22],
] as const;

const whole = (target: number): string => `${Math.round(100 * target)}%`;
export const MISSED = 'MISSED';
const marked = (cell: string, missed: boolean): string => (missed ? `${cell} ${MISSED}` : cell);

/** The figures that the shipped bots must meet. One with no data is missed. */
export const targets: Study = (measured) => {
  const reader = byRules((rules) => {
    const shares = measured.reader({ bot: 'hard', rules, pruning: 'standard', after: 0 });
    return marked(readerCell(shares), (shares[0] ?? 1) > MOST_READ);
  });
  const duels = DUELS.map(([bot, rival, players, least]) => [
    `${bot} against ${players > 2 ? `${players - 1} ` : ''}${rival}`,
    `at least ${whole(least)}`,
    ...byRules((rules) => {
      const won = winRate(measured.duel({ bot, rival, rules, players }));
      return marked(share(won), (won?.value ?? 0) < least);
    }),
  ]);
  const cost = byRules((rules) => {
    const ratio = sampleMean(measured.cost(rules));
    return marked(
      withInterval(ratio, (value) => value.toFixed(1)),
      (ratio?.value ?? Infinity) > MOST_COST,
    );
  });
  const openings = (bot: string, rival: string, side: 0 | 1): string[] => [
    side === 0 ? bot : rival,
    ...byRules((rules) => {
      const { sides, deals } = measured.duel({ bot, rival, rules, players: 2 });
      const onOnes = sides[side].habits.openingFaces[0];
      return share(onOnes ? proportion(onOnes, deals) : null);
    }),
  ];
  return [
    {
      kind: 'table',
      title: 'Targets',
      head: ['Measure', 'Target', ...RULE_SET_NAMES],
      rows: [
        ['the reader against hard, rounds', `at most ${whole(MOST_READ)}`, ...reader],
        ...duels,
        ['cost of hard over easy', `at most ${MOST_COST}`, ...cost],
      ],
    },
    text('The cost is a timing, so it alone differs from run to run.'),
    {
      kind: 'table',
      title: 'Openings on 1s, heads-up',
      head: ['Bot', ...RULE_SET_NAMES],
      rows: [
        openings('hard', 'easy', 1),
        openings('hard', 'medium', 1),
        openings('hard', 'medium', 0),
      ],
    },
  ];
};
