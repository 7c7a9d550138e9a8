import { proportion, TRICKS } from '@liars-dice/ai/lab';
import { RULE_SET_NAMES } from '@liars-dice/rules';
import { winRate } from '../../jobs/matches/pairing-tally';
import { text } from '../document';
import { share } from '../figures';
import { byRules, type Study } from './study';

const INSTINCT = 'easy@nerve=0.5,trust=0,temperature=0.02';

/** Instinct-only bots, each with a constant outside the ranges of the scorer's sparring partners. */
const UNSEEN: Readonly<Record<string, string>> = {
  shrewd: 'easy@nerve=0.15,callThreshold=0.25,trust=0.7,grudge=1,temperature=0.005,bluff=0',
  gullible: 'easy@nerve=0.3,callThreshold=0.4,trust=1.8,temperature=0.04,bluff=0',
  paranoid: 'easy@nerve=0,callThreshold=0.65,trust=0.5,temperature=0.04,bluff=0',
  erratic:
    'easy@nerve=0.3,callThreshold=0.25,trust=0.4,grudge=2,temperature=0.2,bluff=0,jump=-0.2,ones=-0.2',
};

// A taste for bluffs also outweighs the call, so this one's threshold is raised to make up for it.
export const BLUFFER: string = `${INSTINCT},callThreshold=0.5,bluff=0.5`;
export const HONEST: string = `${INSTINCT},callThreshold=0.25,bluff=-0.5`;

const HABITUAL: Readonly<Record<string, string>> = {
  'never bluffs by choice': HONEST,
  'occasional bluffer': `${INSTINCT},callThreshold=0.4,bluff=0.3`,
  'habitual bluffer': BLUFFER,
  'habitual, seldom calls': `${INSTINCT},callThreshold=0.25,bluff=0.5`,
};

const legend = (bots: Readonly<Record<string, string>>): string[] =>
  Object.entries(bots).map(([name, bot]) => `${name}: ${bot}`);

/** Hard against bots that it never trained on. */
export const challengers: Study = (measured) => {
  const rivals = [
    ...Object.entries(UNSEEN),
    ...Object.keys(TRICKS).map((name) => [name, name] as const),
  ];
  return [
    ...[2, 4].map((players) => ({
      kind: 'table' as const,
      title: `Matches that hard wins at ${players} seats, where ${100 / players}% is fair`,
      head: ['Against', ...RULE_SET_NAMES],
      rows: rivals.map(([name, rival]) => [
        name,
        ...byRules((rules) =>
          share(winRate(measured.duel({ bot: 'hard', rival, rules, players }))),
        ),
      ]),
    })),
    text(...legend(UNSEEN)),
  ];
};

/** What reading the reveals gains, against the same bot with no grudge. */
export const habits: Study = (measured) => [
  {
    kind: 'table',
    title: 'Matches won heads-up, with and without a grudge',
    head: ['Bot', 'Against', ...RULE_SET_NAMES],
    rows: Object.entries(HABITUAL).flatMap(([name, rival]) =>
      ['medium@grudge=0', 'medium', 'hard@grudge=0', 'hard'].map((bot) => [
        bot,
        name,
        ...byRules((rules) => share(winRate(measured.duel({ bot, rival, rules, players: 2 })))),
      ]),
    ),
  },
  {
    kind: 'table',
    title: 'How those rivals play against hard, in classic',
    head: ['Rival', 'Bluffs', 'Calls'],
    rows: Object.entries(HABITUAL).map(([name, rival]) => {
      const { sides, deals } = measured.duel({ bot: 'hard', rival, rules: 'classic', players: 2 });
      const { bluffRate, callRate } = sides[1].habits;
      return [name, share(proportion(bluffRate, deals)), share(proportion(callRate, deals))];
    }),
  },
  text(...legend(HABITUAL)),
];
