import type { Command } from 'commander';
import { resolveBots } from '../bots/resolve';
import { resolveRules } from '../input/rules';
import type { Pairing } from '../jobs/matches/block';
import { leaguePairs } from '../jobs/matches/league-pairs';
import { UserError } from '../system/user-error';
import { addExamples, addExperimentOptions, type ExperimentOptions } from './options';
import { experimentSettings, runExperiment } from './run-experiment';

const MAX_BOTS = 40;

async function league(typed: string[], options: ExperimentOptions): Promise<void> {
  if (typed.length < 2 || typed.length > MAX_BOTS) {
    throw new UserError(`a league needs 2 to ${MAX_BOTS} bots, not ${typed.length}.`);
  }
  const { players } = options;
  const rules = resolveRules(options.rules);
  const bots = await resolveBots(typed, options);
  const pairings = leaguePairs(bots.length, players).flatMap((pair): Pairing[] => {
    const bot = bots[pair.bot];
    const rival = bots[pair.rival];
    // Dice of their own make pairings independent, which the ratings' intervals rely on.
    const seed = `${options.seed}/${pair.bot}v${pair.rival}`;
    return bot && rival ? [{ bot, rival, rules: rules.rules, players, seed }] : [];
  });
  await runExperiment('league', experimentSettings(bots, rules, options), { pairings }, options);
}

export function registerLeague(program: Command): void {
  const command = program
    .command('league')
    .summary('a cross-table and ratings for several bots')
    .description('Plays every bot against every other, and rates them on the Elo scale.')
    .argument('<BOT...>', 'two or more bots')
    .action(league);
  addExamples(
    addExperimentOptions(command, 2400, 'for each pairing'),
    'league easy medium hard even-money',
    'league flint rosa jinx bolt una morgan --report league.html',
  );
}
