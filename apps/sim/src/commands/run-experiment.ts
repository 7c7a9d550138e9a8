import { type BotSpec, identityOf, isOutside, type OutsideOptions } from '../bots/spec';
import { whole } from '../input/numbers';
import type { NamedRules } from '../input/rules';
import { type Experiment, experimentJob } from '../jobs/matches/experiment';
import type { PairingTally } from '../jobs/matches/pairing-tally';
import type { Output } from '../output/document';
import { emit } from '../output/emit';
import { duelOutput } from '../output/results/duel';
import type { ExperimentSettings } from '../output/results/settings';
import { sweepOutput } from '../output/results/sweep';
import { formatRunFile } from '../run/run-file';
import { runJob } from '../run/run-job';
import { writeWhole } from '../system/files';
import { note } from '../system/terminal';
import { UserError } from '../system/user-error';
import type { ExperimentOptions } from './options';

export const EXPERIMENT_COMMANDS = ['duel', 'league', 'sweep'] as const;
type ExperimentCommand = (typeof EXPERIMENT_COMMANDS)[number];

/** Results come from settings and tallies alone, so `merge` prints what one run would have. */
export async function experimentOutput(
  command: ExperimentCommand,
  ...run: [settings: ExperimentSettings, tallies: readonly PairingTally[], complete: boolean]
): Promise<Output> {
  if (command === 'duel') return duelOutput(...run);
  if (command === 'sweep') return sweepOutput(...run);
  // Its matrix library would add a tenth of a second to every other command's start.
  return (await import('../output/results/league')).leagueOutput(...run);
}

export const outsideOptions = ({ moveTimeout, showBotOutput }: OutsideOptions): OutsideOptions => ({
  moveTimeout,
  showBotOutput,
});

/** The settings that name these bots. The time limit matters only when one of them can miss it. */
export function botSettings(
  bots: readonly BotSpec[],
  { moveTimeout }: OutsideOptions,
): Pick<ExperimentSettings, 'bots'> {
  return { bots: bots.map(identityOf), ...(bots.some(isOutside) && { moveTimeout }) };
}

export function experimentSettings(
  bots: readonly BotSpec[],
  rules: NamedRules,
  options: ExperimentOptions,
): ExperimentSettings {
  const { seed, players } = options;
  const matches = Math.ceil(options.matches / players) * players;
  if (matches !== options.matches) {
    note(
      `Playing ${whole(matches)} matches, so that each deal is played from all ${players} seats.`,
    );
  }
  return { seed, ...rules, players, matches, ...botSettings(bots, options) };
}

/** Runs a duel, league or sweep, and prints its result or its shard. */
export async function runExperiment(
  command: ExperimentCommand,
  settings: ExperimentSettings,
  plan: Pick<Experiment, 'pairings' | 'isDecided' | 'saveRecords'>,
  options: ExperimentOptions,
): Promise<void> {
  const { shard, out } = options;
  if (out !== undefined && !shard) {
    throw new UserError(
      '--out names a shard file and needs --shard. To keep a result, redirect it with >.',
    );
  }
  const job = experimentJob({
    ...plan,
    command,
    settings: { ...settings, shard },
    matches: settings.matches,
    outside: outsideOptions(options),
    shard,
  });
  await runJob(job, options, async ({ state, complete }) => {
    if (!shard)
      return emit(await experimentOutput(command, settings, state.tallies, complete), options);
    const file = formatRunFile(command, job.settings, state);
    if (out === undefined) process.stdout.write(file);
    else if (complete) writeWhole(out, file);
  });
}
