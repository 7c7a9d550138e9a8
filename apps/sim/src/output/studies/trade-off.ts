import { TIERS } from '@liars-dice/ai';
import { type Measurements, shareOf } from '../../jobs/figures/measurements';
import { share } from '../figures';
import { readerText, row, type Study } from './study';

const TEMPERATURES = [1.5, 1.2, 1, 0.8, 0.6, 0.4].map((scale) =>
  Number((TIERS.hard.temperature * scale).toFixed(4)),
);
const GRUDGES = [0, 0.5, 1, 2];
/** The most reveals that a heads-up match for three hearts is sure to have before its last round. */
const REVEALS = 2;
const MATCHES = 600;
const FIGURES = ['The reader wins', 'Beats even-money', 'Beats medium'];

const against = (measured: Measurements, bot: string, rival: string) =>
  shareOf(measured.wins({ bot, rival, rules: 'classic', players: 2 }, MATCHES));

const strength = (measured: Measurements, bot: string): string[] =>
  ['even-money', 'medium'].map((rival) => share(against(measured, bot, rival)));

const read = (measured: Measurements, bot: string) =>
  measured.reader({ bot, rules: 'classic', pruning: 'standard' });

/** What strength costs in readability, along the two constants that trade one for the other. */
export const tradeOff: Study = () => [
  {
    title: 'Hard along its temperature, in classic',
    about: ['A lower temperature plays sharper, which punishes weak rivals and is easier to read.'],
    head: ['Temperature', ...FIGURES],
    rows: TEMPERATURES.map((temperature) =>
      row('temperature', (measured) => {
        const bot = `hard@temperature=${temperature}`;
        return [String(temperature), readerText(read(measured, bot)), ...strength(measured, bot)];
      }),
    ),
    chart: (measured) => ({
      kind: 'curve',
      title: 'Strength against readability',
      xLabel: 'Percent of rounds that the reader wins',
      yLabel: 'Matches won against even-money',
      points: TEMPERATURES.flatMap((temperature) => {
        const bot = `hard@temperature=${temperature}`;
        const [won, reader] = [against(measured, bot, 'even-money'), read(measured, bot)];
        return won && reader ? [{ ...won, x: 100 * reader.value }] : [];
      }).sort((a, b) => a.x - b.x),
    }),
  },
  {
    title: 'Hard along its grudge, in classic',
    about: [
      `A coarse reader reads it after ${REVEALS} rounds against itself, over several such histories.`,
    ],
    head: ['Grudge', ...FIGURES],
    rows: GRUDGES.map((grudge) =>
      row('grudge', (measured) => {
        const bot = `hard@grudge=${grudge}`;
        // With no grudge the reveals change nothing, so one reading is exact.
        const after = grudge > 0 ? REVEALS : 0;
        const won = measured.reader({ bot, rules: 'classic', pruning: 'coarse', after });
        return [String(grudge), readerText(won), ...strength(measured, bot)];
      }),
    ),
  },
];
