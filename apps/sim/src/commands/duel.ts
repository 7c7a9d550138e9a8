import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { resolveBot } from '../bots/resolve';
import { decimal } from '../input/numbers';
import { resolveRules } from '../input/rules';
import type { Experiment } from '../jobs/matches/experiment';
import type { PairingTally } from '../jobs/matches/pairing-tally';
import { sprtOf } from '../output/results/duel';
import { digest } from '../run/digest';
import { checkWritable } from '../system/files';
import { causeOf, UserError } from '../system/user-error';
import { addExamples, addExperimentOptions, type ExperimentOptions } from './options';
import { experimentSettings, runExperiment } from './run-experiment';

const SPRT_MATCH_LIMIT = 1_200_000;

interface DuelOptions extends ExperimentOptions {
  readonly sprt?: boolean;
  readonly margin: number;
  readonly records?: string;
}

/** A record's name holds its run's digest, so it can only ever replace a copy of itself. */
function recordWriter(folder: string, settings: object): Experiment['saveRecords'] {
  checkWritable(folder, 'folder');
  const run = digest(settings).slice(0, 8);
  return (records) => {
    try {
      mkdirSync(folder, { recursive: true });
      for (const { match, text } of records) {
        const path = join(folder, `${String(match).padStart(6, '0')}-${run}.json`);
        writeFileSync(`${path}.part`, text);
        renameSync(`${path}.part`, path);
      }
    } catch (error) {
      throw new UserError(`cannot write records in ${folder}: ${causeOf(error)}.`);
    }
  };
}

async function duel(a: string, b: string, given: DuelOptions, command: Command): Promise<void> {
  const { sprt, margin, players, seed, records } = given;
  const isDefault = (flag: string): boolean => command.getOptionValueSource(flag) === 'default';
  if (!sprt && !isDefault('margin')) throw new UserError('--margin needs --sprt.');
  const options = sprt && isDefault('matches') ? { ...given, matches: SPRT_MATCH_LIMIT } : given;
  const rules = resolveRules(options.rules);
  const bot = await resolveBot(a, options);
  const rival = await resolveBot(b, options);
  const settings = {
    ...experimentSettings([bot, rival], rules, options),
    ...(sprt && { sprtMargin: margin }),
  };
  const isDecided = (tallies: readonly PairingTally[]): boolean =>
    tallies.every((tally) => sprtOf(tally, players, margin).verdict !== 'undecided');
  const plan = {
    pairings: [{ bot, rival, rules: rules.rules, players, seed }],
    isDecided: sprt ? isDecided : undefined,
    saveRecords: records === undefined ? undefined : recordWriter(records, settings),
  };
  await runExperiment('duel', settings, plan, options);
}

export function registerDuel(program: Command): void {
  const command = program
    .command('duel')
    .summary('one bot against a table of another')
    .description('Plays one A against a table of Bs, with A in every seat over the same dice.')
    .argument('<A>', 'the bot to measure')
    .argument('<B>', 'the bot in every other seat')
    .addOption(
      new Option('--sprt', 'stop once the answer is clear; --matches is then a limit').conflicts(
        'shard',
      ),
    )
    .option(
      '--margin <share>',
      'for --sprt, the smallest gap in win rate that matters',
      decimal('--margin', 0.001, 0.15),
      0.02,
    )
    .option('--records <folder>', 'write a record of each match')
    .action(duel);
  addExamples(
    addExperimentOptions(command, 12_000, 'to play'),
    'duel hard easy',
    'duel rosa:hard medium --rules wilds --players 4 --matches 20k',
    'duel mine.json hard --sprt',
    'duel "cmd:python3 bot.py" easy --records games --matches 100',
  );
}
