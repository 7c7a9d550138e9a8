import { personaAgent, policy } from '@liars-dice/ai';
import { drawMove, type Policy } from '@liars-dice/ai/lab';
import type { Agent } from '@liars-dice/projection';
import { legalBids, resolveMove } from '@liars-dice/rules';
import { BotProcess } from './bot-process';
import { baselinePolicy } from './built-in';
import { Forfeit } from './forfeit';
import { excerpt, moveIn, replyFrom, shakeHands, startTimeout } from './protocol';
import { type BotSpec, isOutside, type OutsideBot, type OutsideOptions } from './spec';

/** An outside bot's agent throws a `Forfeit` when it fails, and has a process to end. */
export type BotAgent = Agent & { leave?(): void };

function outsideAgent(bot: OutsideBot, { moveTimeout, showBotOutput }: OutsideOptions): BotAgent {
  let running: BotProcess | undefined;
  return {
    async move(view, random) {
      if (!running) {
        running = new BotProcess(bot, showBotOutput);
        await shakeHands(running, startTimeout(moveTimeout));
      }
      running.send({ type: 'turn', view, legalBids: legalBids(view.table), random: random() });
      const move = moveIn(await replyFrom(running, moveTimeout), view.seat);
      const legal = resolveMove(view.table, move);
      if (legal.ok) return move;
      throw new Forfeit('illegal', `it played ${excerpt(move)}. ${legal.error.message}`);
    },
    leave() {
      running?.stop();
      running = undefined;
    },
  };
}

export function builtInPolicy(bot: Exclude<BotSpec, OutsideBot>): Policy {
  return bot.kind === 'persona'
    ? (view) => policy(view, bot.persona)
    : baselinePolicy(bot.baseline);
}

export function createAgent(bot: BotSpec, options: OutsideOptions): BotAgent {
  if (isOutside(bot)) return outsideAgent(bot, options);
  // Told of no match, it meets every rival as a stranger.
  if (bot.kind === 'persona') return { move: personaAgent(bot.persona).move };
  const choices = builtInPolicy(bot);
  return { move: (view, random) => drawMove(choices(view), random) };
}
