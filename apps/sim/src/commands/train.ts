import { type Persona, TIERS } from '@liars-dice/ai';
import { average, DEFAULT_ENTROPY } from '@liars-dice/ai/lab';
import { RULE_SET_NAMES } from '@liars-dice/rules';
import { type Command, Option } from 'commander';
import { count, decimal, whole } from '../input/numbers';
import { resolveRules } from '../input/rules';
import { firstRunToResume } from '../jobs/train/first-run';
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

/** The defaults under which checkpoints of the first scorer were made. */
const FIRST_DEFAULTS = {
  rounds: 2_000_000,
  entropy: 0.058,
  rules: ['classic', 'wilds', 'last-die'],
};

function settingsOf({ seed, rounds, entropy, checks, rules }: TrainOptions): TrainSettings {
  return { seed, rounds, entropy, checks, ruleSets: distinctItems('--rules', rules, resolveRules) };
}

function withFirstDefaults(options: TrainOptions, command: Command): TrainOptions {
  const untyped = Object.entries(FIRST_DEFAULTS).filter(
    ([flag]) => command.getOptionValueSource(flag) === 'default',
  );
  return { ...options, ...Object.fromEntries(untyped) };
}

function writeFiles(persona: Persona, { out, weights }: TrainOptions): void {
  writeWhole(out, jsonText(persona));
  note(`Wrote the hard tier with these weights to ${out}.`);
  if (weights === undefined) return;
  writeWhole(weights, jsonText(persona.scorer));
  note(`Wrote the weights alone to ${weights}.`);
}

async function train(options: TrainOptions, command: Command): Promise<void> {
  const settings = settingsOf(options);
  const firstSettings = settingsOf(withFirstDefaults(options, command));
  const first = firstRunToResume(settings, firstSettings, options);
  if (first) {
    note(
      `The checkpoint is of the first scorer, which is no longer trained. Its weights after ${whole(first.rounds)} rounds become a version 1 persona. To train the present scorer, leave out --resume.`,
    );
    await emit(trainOutput(firstSettings, first, first.finished), options);
    return writeFiles(first.persona, options);
  }
  const job = trainingJob(settings, (check) =>
    note(
      `After ${whole(check.rounds)} rounds the reader wins at least ${percent(average(check.readerWins))}.`,
    ),
  );
  await runJob(job, options, async ({ state, complete }) => {
    await emit(trainOutput(settings, state, complete), options);
    if (!complete || !state.best) return note(`Nothing was written to ${options.out}.`);
    writeFiles({ ...TIERS.hard, name: 'trained', scorer: state.best.scorer }, options);
  });
}

export function registerTrain(program: Command): void {
  const command = program
    .command('train')
    .summary("train the scorer's weights")
    .description(
      'Trains the scorer from scratch by self-play, for all rule sets and table sizes, measures the perfect reader as it goes, and keeps the least readable checkpoint. A million rounds take about 45 minutes of one core, shared among up to 16 workers.',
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
    .option('--rounds <n>', 'rounds to train on', count('--rounds', 24, 1e10), 3_000_000)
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
        'every preset',
      ),
    )
    .action(train);
  addExamples(
    addRunOptions(command),
    'train --rounds 100k --rules classic --out trained.json',
    'train --rounds 3m --checkpoint run.json --resume --out trained.json',
  );
}
