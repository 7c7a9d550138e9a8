import { TIERS } from '@liars-dice/ai';
import { average, DEFAULT_ENTROPY } from '@liars-dice/ai/lab';
import { RULE_SET_NAMES } from '@liars-dice/rules';
import { type Command, Option } from 'commander';
import { count, decimal, whole } from '../input/numbers';
import { resolveRules } from '../input/rules';
import { type TrainSettings, trainingJob } from '../jobs/train/job';
import { emit } from '../output/emit';
import { percent } from '../output/figures';
import { trainOutput } from '../output/results/train';
import { runJob } from '../run/run-job';
import { jsonText, writeWhole } from '../system/files';
import { note } from '../system/terminal';
import {
  addExamples,
  addRunOptions,
  distinctItems,
  type SeededOptions,
  writableFile,
} from './options';

interface TrainOptions extends SeededOptions {
  readonly out: string;
  readonly weights?: string;
  readonly rounds: number;
  readonly entropy: number;
  readonly checks: number;
  readonly rules: readonly string[];
}

async function train(options: TrainOptions): Promise<void> {
  const { seed, rounds, entropy, checks, out, weights } = options;
  const ruleSets = distinctItems('--rules', options.rules, resolveRules);
  const settings: TrainSettings = { seed, rounds, entropy, checks, ruleSets };
  const job = trainingJob(settings, (check) =>
    note(
      `After ${whole(check.rounds)} rounds the reader wins at least ${percent(average(check.readerWins))}.`,
    ),
  );
  await runJob(job, options, async ({ state, complete }) => {
    await emit(trainOutput(settings, state, complete), options);
    if (!complete || !state.best) return note(`Nothing was written to ${out}.`);
    const { scorer } = state.best;
    writeWhole(out, jsonText({ ...TIERS.hard, name: 'trained', scorer }));
    note(`Wrote the hard tier with the new weights to ${out}.`);
    if (weights === undefined) return;
    writeWhole(weights, jsonText(scorer));
    note(`Wrote the weights alone to ${weights}.`);
  });
}

export function registerTrain(program: Command): void {
  const command = program
    .command('train')
    .summary("train the scorer's weights")
    .description(
      'Trains the scorer from scratch for all rule sets and table sizes, measures the perfect reader as it goes, and keeps the least readable checkpoint. Training uses one core, and the reader all of them.',
    )
    .requiredOption(
      '--out <file>',
      'where to write a persona with the new weights, usable as a BOT',
      writableFile,
    )
    .option(
      '--weights <file>',
      'also write the weights alone, as the ai package ships them',
      writableFile,
    )
    .option('--rounds <n>', 'rounds to train on', count('--rounds', 1000, 1e10), 2_000_000)
    .option(
      '--entropy <x>',
      'the final entropy bonus; less is sharper and easier to read',
      decimal('--entropy', 0.005, 0.5),
      DEFAULT_ENTROPY,
    )
    .option(
      '--checks <n>',
      'how many times to measure the reader, evenly spaced',
      count('--checks', 1, 100),
      4,
    )
    .addOption(
      new Option('--rules <name|file...>', 'the rule sets to measure the reader in').default(
        RULE_SET_NAMES,
        'all three',
      ),
    )
    .action(train);
  addExamples(
    addRunOptions(command),
    'train --rounds 500k --rules classic --out trained.json',
    'train --rounds 20m --checkpoint run.json --resume --out trained.json',
  );
}
