import { PERSONA_BOUNDS } from '@liars-dice/ai';
import type { Command } from 'commander';
import { checkConstant, constantNamed } from '../bots/constants';
import { resolveBot, resolvePersonaBot } from '../bots/resolve';
import { count, decimal } from '../input/numbers';
import { resolveRules } from '../input/rules';
import { UserError } from '../system/user-error';
import { addExamples, addExperimentOptions, type ExperimentOptions } from './options';
import { experimentSettings, runExperiment } from './run-experiment';

interface SweepOptions extends ExperimentOptions {
  readonly param: string;
  readonly from?: number;
  readonly to?: number;
  readonly steps: number;
  readonly against: string;
}

async function sweep(typed: string, options: SweepOptions): Promise<void> {
  const { steps, players, seed } = options;
  const param = constantNamed(options.param);
  const { min, max } = PERSONA_BOUNDS[param];
  const from = checkConstant('--from', param, options.from ?? min);
  const to = checkConstant('--to', param, options.to ?? max);
  if (from === to)
    throw new UserError(`--from and --to are both ${from}, which leaves nothing to sweep.`);
  const values = Array.from({ length: steps }, (_, step) =>
    Number((from + ((to - from) * step) / (steps - 1)).toFixed(8)),
  );
  const rules = resolveRules(options.rules);
  const bot = resolvePersonaBot(typed);
  const rival = await resolveBot(options.against, options);
  const pairings = values.map((value) => ({
    bot: { ...bot, persona: { ...bot.persona, [param]: value } },
    rival,
    rules: rules.rules,
    players,
    seed,
  }));
  const settings = { ...experimentSettings([bot, rival], rules, options), param, values };
  await runExperiment('sweep', settings, { pairings }, options);
}

export function registerSweep(program: Command): void {
  const command = program
    .command('sweep')
    .summary('win rate along one constant')
    .description("Varies one of a persona's constants, playing every value on the same dice.")
    .argument('<BOT>', 'a tier, a character or a persona file')
    .requiredOption('--param <name>', 'the constant to vary; "liars-sim bots" lists them')
    .option('--from <value>', 'the first value (default: its lower bound)', decimal('--from'))
    .option('--to <value>', 'the last value (default: its upper bound)', decimal('--to'))
    .option('--steps <n>', 'how many values, both ends included', count('--steps', 2, 1000), 11)
    .requiredOption('--against <BOT>', 'the bot in every other seat')
    .action(sweep);
  addExamples(
    addExperimentOptions(command, 4800, 'for each value'),
    'sweep easy --param callThreshold --from 0.05 --to 0.55 --steps 11 --against even-money',
    'sweep hard --param temperature --against medium --players 4 --report sweep.html',
  );
}
