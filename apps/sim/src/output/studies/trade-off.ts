import { TIERS } from '@liars-dice/ai';
import { winRate } from '../../jobs/matches/pairing-tally';
import { share } from '../figures';
import { readerCell, type Study } from './study';

const TEMPERATURE_SCALES = [1.5, 1.2, 1, 0.8, 0.6, 0.4];
const GRUDGES = [0, 0.5, 1, 2];
/** The most reveals that a heads-up match for three hearts is sure to have before its last round. */
const REVEALS = 2;

/** What strength costs in readability, along the two constants that trade one for the other. */
export const tradeOff: Study = (measured) => {
  const against = (bot: string, rival: string) =>
    winRate(measured.duel({ bot, rival, rules: 'classic', players: 2 }));
  const strength = (bot: string): string[] => [
    share(against(bot, 'even-money')),
    share(against(bot, 'medium')),
  ];
  const temperatures = TEMPERATURE_SCALES.map((scale) => {
    const temperature = Number((TIERS.hard.temperature * scale).toFixed(4));
    const bot = `hard@temperature=${temperature}`;
    return {
      temperature,
      bot,
      read: measured.reader({ bot, rules: 'classic', pruning: 'standard', after: 0 }),
    };
  });
  return [
    {
      kind: 'table',
      title: 'Hard along its temperature, in classic',
      head: ['Temperature', 'The reader wins', 'Beats even-money', 'Beats medium'],
      rows: temperatures.map(({ temperature, bot, read }) => [
        String(temperature),
        readerCell(read),
        ...strength(bot),
      ]),
    },
    {
      kind: 'curve',
      title: 'Strength against readability',
      xLabel: 'Percent of rounds that the reader wins',
      yLabel: 'Matches won against even-money',
      points: temperatures
        .flatMap(({ bot, read: [read] }) => {
          const won = against(bot, 'even-money');
          return won && read !== undefined ? [{ ...won, x: 100 * read }] : [];
        })
        .sort((a, b) => a.x - b.x),
    },
    {
      kind: 'table',
      title: `Hard along its grudge, in classic, read coarsely after ${REVEALS} reveals`,
      head: ['Grudge', 'The reader wins', 'Beats even-money', 'Beats medium'],
      rows: GRUDGES.map((grudge) => {
        const bot = `hard@grudge=${grudge}`;
        // With no grudge the reveals change nothing, so one reading is exact.
        const after = grudge > 0 ? REVEALS : 0;
        return [
          String(grudge),
          readerCell(measured.reader({ bot, rules: 'classic', pruning: 'coarse', after })),
          ...strength(bot),
        ];
      }),
    },
  ];
};
