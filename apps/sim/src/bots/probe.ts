import { note } from '../system/terminal';
import { UserError } from '../system/user-error';
import { Forfeit } from './forfeit';
import { declaredConstants, startTimeout } from './protocol';
import { Session } from './session';
import type { OutsideBot, OutsideOptions } from './spec';

/**
 * Starts a bot once before a run, so that one which cannot even shake hands is an error and not
 * ten thousand forfeits. Returns the bot with what it declared.
 */
export async function probe(bot: OutsideBot, options: OutsideOptions): Promise<OutsideBot> {
  // A first start may find nothing in the disk's cache.
  const moveTimeout = 2 * startTimeout(options.moveTimeout);
  const session = await Session.open(bot, { ...options, moveTimeout }).catch((error: unknown) => {
    if (!(error instanceof Forfeit)) throw error;
    throw new UserError(`cannot start ${bot.name}: ${error.message}`, error.trace);
  });
  await session.close();
  const { constants, problem } = declaredConstants(
    session.version > 1 ? session.greeting.constants : undefined,
  );
  if (bot.kind === 'command') {
    if (problem) throw new UserError(`cannot start ${bot.name}: ${problem}`);
    return { ...bot, constants };
  }
  // A module may export that name for reasons of its own, and is none the worse for it.
  if (problem) note(`${bot.name} cannot be tuned: ${problem}`);
  return { ...bot, constants, offersPolicy: session.greeting.policy === true };
}
