import { TIER_NAMES } from '@liars-dice/ai';
import { TRICKS } from '@liars-dice/ai/lab';
import { share } from '../figures';
import { row, type Study, winsCell } from './study';

const CHALLENGERS = ['shrewd', 'gullible', 'paranoid', 'erratic', ...Object.keys(TRICKS)];
const HABITUAL = ['honest', 'occasional-bluffer', 'habitual-bluffer', 'passive-bluffer'];
const MATCHES = 240;
const AS_A_STRANGER = 'Bots meet their rivals as strangers, and "liars-sim bots" describes each.';

/** Hard against simple styles and cheap tricks. */
export const challengers: Study = (presets) =>
  [2, 4].map((players) => ({
    title: `Matches that hard wins at ${players} seats, where ${100 / players}% is fair`,
    about: [AS_A_STRANGER],
    head: ['Against', ...presets],
    rows: CHALLENGERS.map((rival) =>
      row(rival, (measured) => [
        rival,
        ...presets.map((rules) =>
          winsCell(measured, { bot: 'hard', rival, rules, players }, MATCHES),
        ),
      ]),
    ),
  }));

/** What reading the reveals gains, against the same bot with no grudge. */
export const habits: Study = (presets) => [
  {
    title: 'Matches won heads-up, with and without a grudge',
    about: [AS_A_STRANGER],
    head: ['Bot', 'Against', ...presets],
    rows: HABITUAL.flatMap((rival) =>
      ['medium@grudge=0', 'medium', 'hard@grudge=0', 'hard'].map((bot) =>
        row(rival, (measured) => [
          bot,
          rival,
          ...presets.map((rules) => winsCell(measured, { bot, rival, rules, players: 2 }, MATCHES)),
        ]),
      ),
    ),
  },
  {
    title: 'How those rivals play against hard, in classic',
    about: ['Bluffs are a share of its bids, and calls a share of the bids that it answers.'],
    head: ['Rival', 'Bluffs', 'Calls'],
    rows: HABITUAL.map((bot) =>
      row(bot, (measured) => {
        const duel = { bot, rival: 'hard', rules: 'classic', players: 2 } as const;
        return [
          bot,
          share(measured.rate(duel, MATCHES, (rates) => rates.bluffRate)),
          share(measured.rate(duel, MATCHES, (rates) => rates.callRate)),
        ];
      }),
    ),
  },
  {
    title: 'Openings on 1s, heads-up against medium',
    about: ['Picking faces evenly would open on 1s 16.7% of the time.'],
    head: ['Bot', ...presets],
    rows: TIER_NAMES.map((bot) =>
      row('openings', (measured) => [
        bot,
        ...presets.map((rules) => {
          const duel = { bot, rival: 'medium', rules, players: 2 };
          return share(measured.rate(duel, MATCHES, (rates) => rates.openingFaces[0]));
        }),
      ]),
    ),
  },
];
