import { UserError } from '../system/user-error';
import { BotProcess } from './bot-process';
import { Forfeit } from './forfeit';
import { shakeHands, startTimeout } from './protocol';
import type { OutsideBot, OutsideOptions } from './spec';

const SHELL_CANNOT_RUN = [126, 127];
const COMMAND_PROBE_MS = 500;

/**
 * Starts a bot once before a run, so that a mistyped command or a module that does not load is
 * an error and not ten thousand forfeits. Returns whether the bot offers a policy.
 */
export async function probe(bot: OutsideBot, options: OutsideOptions): Promise<boolean> {
  const isModule = bot.kind === 'module';
  const running = new BotProcess(bot, options.showBotOutput);
  try {
    const timeout = isModule ? 2 * startTimeout(options.moveTimeout) : COMMAND_PROBE_MS;
    const greeting = await shakeHands(running, timeout);
    return isModule && greeting.policy === true;
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    if (!isModule && !SHELL_CANNOT_RUN.includes(running.exitCode ?? 0)) return false;
    throw new UserError(`cannot start ${bot.name}: ${error.message}`);
  } finally {
    running.stop();
  }
}
