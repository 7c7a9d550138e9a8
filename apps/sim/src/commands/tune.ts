import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import type { Persona, PersonaConstant } from '@liars-dice/ai';
import { type Command, Option } from 'commander';
import { CONSTANT_NAMES, constantNamed } from '../bots/constants';
import { resolveBots, resolvePersonaBot } from '../bots/resolve';
import type { OutsideOptions } from '../bots/spec';
import { resolveRules } from '../input/rules';
import { tuningJob } from '../jobs/tune/job';
import { divideBudget, personaAt, type TuningPlan } from '../jobs/tune/plan';
import { emit } from '../output/emit';
import { type TuningVerdict, tuneOutput, tuningVerdict } from '../output/results/tune';
import { runJob } from '../run/run-job';
import { jsonText, writeWhole } from '../system/files';
import { note } from '../system/terminal';
import {
  addExamples,
  addOutsideOptions,
  addRunOptions,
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
}

/** Leaves out `focus` where it has no effect, and keeps an instinct-only bot that way. */
function usefulConstants(persona: Persona, tableSizes: readonly number[]): PersonaConstant[] {
  return CONSTANT_NAMES.filter((name) => {
    if (name === 'focus') return tableSizes.some((players) => players > 2);
    return name !== 'judgement' || persona.judgement > 0;
  });
}

/** Only a confirmed gain may replace a file. */
function savePersona(out: string, verdict: TuningVerdict, start: Persona, tuned: Persona): void {
  if (verdict === 'gain') {
    const name = parse(out).name.trim().slice(0, LONGEST_NAME) || start.name;
    writeWhole(out, jsonText({ ...tuned, name }));
    note(`Wrote the tuned persona to ${out}.`);
  } else if (verdict === 'no-gain' && !existsSync(out)) {
    writeWhole(out, jsonText(start));
    note(`With no gain to keep, ${out} holds the starting constants.`);
  } else note(`Nothing was written to ${out}.`);
}

async function tune(typed: string, options: TuneOptions): Promise<void> {
  const { seed } = options;
  const bot = resolvePersonaBot(typed);
  const ruleSets = distinctItems('--rules', options.rules, resolveRules);
  const players = distinctItems('--players', options.players, playerCount);
  const params = options.params
    ? distinctItems('--params', options.params, constantNamed)
    : usefulConstants(bot.persona, players);
  const rivals = await resolveBots(options.against, options);
  const tables = ruleSets.flatMap((rules) =>
    players.flatMap((size) => rivals.map((rival) => ({ ...rules, players: size, rival }))),
  );
  const budget = divideBudget(options.matches, options.confirm, tables.length);
  const plan: TuningPlan = {
    bot,
    params,
    tables,
    seed,
    ...budget,
    outside: outsideOptions(options),
  };
  const settings = {
    seed,
    ruleSets,
    players,
    params,
    ...budget,
    ...botSettings([bot, ...rivals], options),
  };
  await runJob(tuningJob(plan, settings), options, async ({ state, complete }) => {
    await emit(tuneOutput(plan, settings, state, complete), options);
    savePersona(
      options.out,
      tuningVerdict(state, complete),
      bot.persona,
      personaAt(plan, state.search.average),
    );
  });
}

export function registerTune(program: Command): void {
  const command = program
    .command('tune')
    .summary("optimise a persona's constants")
    .description(
      'Raises the mean win rate over every opponent, rule set and table size given, by SPSA, then confirms the gain on fresh dice.',
    )
    .argument('<BOT>', 'a tier, a character or a persona file to start from')
    .requiredOption('--against <BOT...>', 'one or more opponents')
    .requiredOption('--out <file>', 'where to write the tuned persona', writableFile)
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
    addOutsideOptions(addRunOptions(command)),
    'tune easy@callThreshold=0.5 --against even-money easy --out tuned.json',
    'tune mine.json --against medium --params callThreshold trust --out mine.json',
    'tune hard --against medium --rules classic wilds --players 2 4 --matches 500k --out all.json',
  );
}
