import { average } from '@liars-dice/ai/lab';
import { whole } from '../../input/numbers';
import type { Checked, TrainSettings } from '../../jobs/train/job';
import { type Output, text } from '../document';
import { percent } from '../figures';
import { interruptedNote, resultHeader } from './settings';

export function trainOutput(
  settings: TrainSettings,
  { checks, best }: Checked,
  complete: boolean,
): Output {
  const { seed, entropy, rounds } = settings;
  const names = settings.ruleSets.map(({ rulesName }) => rulesName);
  const rows = checks.flatMap((check) =>
    names.map((rules, index) => ({
      rounds: check.rounds,
      rules,
      readerWins: check.readerWins[index] ?? null,
      kept: check.rounds === best?.rounds,
    })),
  );
  return {
    title: 'Training the scorer',
    settings: [
      ['rounds', whole(rounds)],
      ['entropy', String(entropy)],
      ['seed', seed],
    ],
    sections: [
      ...interruptedNote(complete),
      {
        kind: 'table',
        title: 'Rounds that the perfect reader wins',
        head: ['After rounds', ...names, 'Mean'],
        rows: checks.map(({ rounds: after, readerWins }) => [
          whole(after),
          ...[...readerWins, average(readerWins)].map((share) => percent(share)),
        ]),
      },
      {
        kind: 'traces',
        title: 'Percent of rounds that the reader wins',
        xLabel: 'Rounds trained',
        series: names.map((name, index) => ({
          name,
          points: checks.map((check) => ({
            x: check.rounds,
            y: 100 * (check.readerWins[index] ?? 0),
          })),
        })),
      },
      text(
        best
          ? `The best checkpoint is the one after ${whole(best.rounds)} rounds.`
          : 'No checkpoint has been read yet.',
        'These are coarse lower bounds, computed over every hand with no sampling error. "exploit" reads more closely.',
      ),
    ],
    json: {
      ...resultHeader('train', settings, complete),
      checks: rows,
      bestRounds: best?.rounds ?? null,
      readerWins: best?.readerWins ?? null,
    },
    csv: rows.map((row) => ({ ...row, seed, complete })),
  };
}
