import { type Estimate, sampleMean } from '@liars-dice/ai/lab';
import type { Command } from 'commander';
import { parseBot } from '../bots/resolve';
import { identityOf } from '../bots/spec';
import { requireName } from '../input/names';
import { whole } from '../input/numbers';
import { readerEstimate } from '../jobs/exploit/readings';
import {
  collectRequests,
  figuresJob,
  type Measurements,
  measurementsOf,
  type Requests,
} from '../jobs/figures/job';
import { winRate } from '../jobs/matches/pairing-tally';
import { type CsvRow, text } from '../output/document';
import { emit } from '../output/emit';
import { flat, plural } from '../output/figures';
import { INTERVAL_NOTE, interruptedNote, resultHeader } from '../output/results/settings';
import { characters } from '../output/studies/characters';
import { challengers, habits } from '../output/studies/rivals';
import { MISSED, targets } from '../output/studies/targets';
import { tradeOff } from '../output/studies/trade-off';
import { runJob } from '../run/run-job';
import { note } from '../system/terminal';
import {
  addExamples,
  addRunOptions,
  distinctItems,
  matchCount,
  type SeededOptions,
} from './options';

const STUDY_NAMES = ['targets', 'challengers', 'habits', 'characters', 'trade-off'] as const;
const STUDIES = { targets, challengers, habits, characters, 'trade-off': tradeOff };

function rowsOf({ duels, readers, costs }: Requests, measured: Measurements): CsvRow[] {
  const row = (measure: string, subject: CsvRow, estimate: Estimate | null): CsvRow => ({
    measure,
    ...{ bot: null, rival: null, rules: null, players: 2, pruning: null, after: null },
    ...subject,
    ...flat('value', estimate),
  });
  return [
    ...duels.map((duel) => row('winRate', { ...duel }, winRate(measured.duel(duel)))),
    ...readers.map((reader) =>
      row('readerWins', { ...reader }, readerEstimate(measured.reader(reader))),
    ),
    ...costs.map((rules) =>
      row('costRatio', { bot: 'hard', rival: 'easy', rules }, sampleMean(measured.cost(rules))),
    ),
  ];
}

async function figures(
  typed: string[],
  options: SeededOptions & { readonly matches: number },
): Promise<void> {
  const { seed, matches } = options;
  const names = distinctItems('figures', typed, (name) => requireName('study', name, STUDY_NAMES));
  const studies = names.map((name) => STUDIES[name]);
  const requests = collectRequests(studies);
  const botNames = new Set(requests.duels.flatMap(({ bot, rival }) => [bot, rival]));
  const settings = {
    seed,
    matches,
    studies: names,
    bots: [...botNames].map((name) => identityOf(parseBot(name))),
  };
  await runJob(figuresJob(requests, settings), options, ({ state, complete }) => {
    const measured = measurementsOf(requests, state);
    const rows = rowsOf(requests, measured);
    const sections = studies.flatMap((study) => study(measured));
    const cells = sections.flatMap((each) => (each.kind === 'table' ? each.rows.flat() : []));
    const missed = cells.filter((cell) => cell.endsWith(MISSED)).length;
    if (missed > 0) {
      note(`${plural(missed, 'target')} missed.`);
      process.exitCode ||= 1;
    }
    const readerNote =
      "The reader's figures are lower bounds, and have no sampling error unless they show one.";
    return emit(
      {
        title: 'The shipped bots',
        settings: [
          ['matches for each figure', whole(matches)],
          ['seed', seed],
        ],
        sections: [
          ...interruptedNote(complete),
          ...sections,
          text(INTERVAL_NOTE, ...(requests.readers.length > 0 ? [readerNote] : [])),
        ],
        json: { ...resultHeader('figures', settings, complete), figures: rows },
        csv: rows.map((each) => ({ ...each, seed, complete })),
      },
      options,
    );
  });
}

export function registerFigures(program: Command): void {
  const command = program
    .command('figures')
    .summary('measure the shipped bots against their targets')
    .description('Makes the tables in docs/bots.md. Each study takes several minutes on two cores.')
    .argument('[STUDY...]', STUDY_NAMES.join(', '), ['targets'])
    .option('--matches <n>', 'matches for each figure', matchCount('--matches'), 10_080)
    .action(figures);
  addExamples(
    addRunOptions(command),
    'figures',
    'figures challengers habits --matches 2400',
    'figures trade-off --report trade-off.html',
  );
}
