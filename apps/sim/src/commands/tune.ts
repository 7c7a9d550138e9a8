import { existsSync } from 'node:fs';
import { dirname, parse } from 'node:path';
import { type Command, Option } from 'commander';
import { botFileOf, isModulePath } from '../bots/bot-file';
import { type Constant, constantNamed, constantsOf } from '../bots/constants';
import { planWithHeldPersonas } from '../bots/held-personas';
import { resolveBot, resolveBots, tunable } from '../bots/resolve';
import type { OutsideOptions, TunableBot } from '../bots/spec';
import { resolveRules } from '../input/rules';
import { tuningJob } from '../jobs/tune/job';
import { botAt, divideBudget, type TuningPlan } from '../jobs/tune/plan';
import { emit } from '../output/emit';
import { type TuningVerdict, tuneOutput, tuningVerdict } from '../output/results/tune';
import { runJob } from '../run/run-job';
import { jsonText, writeWhole } from '../system/files';
import { note } from '../system/terminal';
import { UserError } from '../system/user-error';
import {
  addExamples,
  addOutsideOptions,
  addRunOptions,
  addSeriesOption,
  distinctItems,
  matchCount,
  playerCount,
  type SeededOptions,
  writableFile,
} from './options';
import { botSettings, outsideOptions } from './run-experiment';

const LONGEST_NAME = 80;

interface TuneOptions extends SeededOptions, OutsideOptions {
  readonly against: readonly string[];
  readonly params?: readonly string[];
  readonly out: string;
  readonly rules: readonly string[];
  readonly players: readonly string[];
  readonly matches: number;
  readonly confirm: number;
  readonly series?: number;
}

/**
 * Leaves out a persona's `focus` where it has no effect. It also keeps an instinct-only persona that
 * way, since the scorer, which a version 2 grudge needs too, makes each move many times slower.
 */
function usefulConstants(bot: TunableBot, tableSizes: readonly number[]): Constant[] {
  return constantsOf(bot).filter(({ name, value }) => {
    if (bot.kind !== 'persona') return true;
    if (name === 'focus') return tableSizes.some((players) => players > 2);
    const needsScorer = name === 'judgement' || (name === 'grudge' && bot.persona.version > 1);
    return !needsScorer || value > 0;
  });
}

/** Only a confirmed gain may replace a file. */
function saveBot(out: string, verdict: TuningVerdict, start: TunableBot, tuned: TunableBot): void {
  if (verdict === 'gain') {
    const name = parse(out).name.trim().slice(0, LONGEST_NAME) || undefined;
    writeWhole(out, jsonText(botFileOf(tuned, dirname(out), name)));
    note(`Wrote the tuned ${tuned.kind === 'persona' ? 'persona' : 'constants'} to ${out}.`);
  } else if (verdict === 'no-gain' && !existsSync(out)) {
    writeWhole(out, jsonText(botFileOf(start, dirname(out))));
    note(`With no gain to keep, ${out} holds the starting constants.`);
  } else note(`Nothing was written to ${out}.`);
}

/** `--out bot.py` is a wish to have the values put in the source, and would replace it. */
function checkNotSource(bot: TunableBot, out: string): void {
  if (bot.kind === 'persona' ? !isModulePath(out) : /\.json$/i.test(out)) return;
  throw new UserError(`--out gets the constants as JSON, so name a .json file and not ${out}.`);
}

async function tune(typed: string, options: TuneOptions): Promise<void> {
  const { seed, series, out } = options;
  const namedBot = tunable(await resolveBot(typed, options));
  checkNotSource(namedBot, out);
  const ruleSets = distinctItems('--rules', options.rules, resolveRules);
  const players = distinctItems('--players', options.players, playerCount);
  const chosen =
    options.params &&
    distinctItems('--params', options.params, (each) => constantNamed(namedBot, each).name);
  const namedRivals = await resolveBots(options.against, options);
  const { plan, settings } = planWithHeldPersonas('tune', options, (asResumed) => {
    const bot = asResumed(namedBot);
    const rivals = namedRivals.map(asResumed);
    const params = chosen?.map((name) => constantNamed(bot, name)) ?? usefulConstants(bot, players);
    const tables = ruleSets.flatMap((rules) =>
      players.flatMap((size) =>
        rivals.map((rival) => ({ ...rules, players: size, series, rival })),
      ),
    );
    const budget = divideBudget(options.matches, options.confirm, tables);
    const plan: TuningPlan = {
      bot,
      params,
      tables,
      seed,
      ...budget,
      outside: outsideOptions(options),
    };
    const names = params.map(({ name }) => name);
    const bots = botSettings([bot, ...rivals], options);
    return {
      plan,
      settings: { seed, ruleSets, players, series, params: names, ...budget, ...bots },
    };
  });
  await runJob(tuningJob(plan, settings), options, async ({ state, complete }) => {
    await emit(tuneOutput(plan, settings, state, complete), options);
    saveBot(out, tuningVerdict(state, complete), plan.bot, botAt(plan, state.search.average));
  });
}

export function registerTune(program: Command): void {
  const command = program
    .command('tune')
    .summary("optimise a bot's constants")
    .description(
      'Raises the mean win rate over every opponent, rule set and table size given, by SPSA, then confirms the gain on fresh dice.',
    )
    .argument('<BOT>', 'a persona, or a module or program that declares constants')
    .requiredOption('--against <BOT...>', 'one or more opponents')
    .requiredOption(
      '--out <file>',
      'where to write the tuned constants, as JSON that is usable as a BOT',
      writableFile,
    )
    .option('--params <name...>', 'the constants to tune (default: all that are in use)')
    .addOption(
      new Option('--rules <name|file...>', 'one or more rule sets').default(['classic'], 'classic'),
    )
    .addOption(new Option('--players <n...>', 'one or more table sizes').default(['2'], '2'))
    .option('--matches <n>', 'matches to search with', matchCount('--matches'), 96_000)
    .option(
      '--confirm <n>',
      'matches for the start and the result each to confirm with',
      matchCount('--confirm'),
      12_000,
    )
    .action(tune);
  addExamples(
    addOutsideOptions(addRunOptions(addSeriesOption(command))),
    'tune easy@callThreshold=0.5 --against even-money easy --out tuned.json',
    'tune mine.json --against medium --params callThreshold trust --out mine.json',
    'tune bot.mjs --against medium --rules dudo --out tuned.json',
    'tune hard --against medium --rules classic wilds --players 2 4 --matches 500k --out all.json',
  );
}
