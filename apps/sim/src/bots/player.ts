import { decide, policy } from '@liars-dice/ai';
import { drawMove, type Policy } from '@liars-dice/ai/lab';
import type { SeatView } from '@liars-dice/projection';
import { legalBids, type Move } from '@liars-dice/rules';
import { BotProcess } from './bot-process';
import { baselinePolicy } from './built-in';
import { moveIn, replyFrom, shakeHands, startTimeout } from './protocol';
import { type BotSpec, isOutside, type OutsideBot, type OutsideOptions } from './spec';

/** Plays one seat. Outside bots answer later, or throw a `Forfeit`. */
export interface Player {
  move(view: SeatView, random: () => number): Move | Promise<Move>;
  /** Ends an outside bot's process. It starts again on its next move. */
  stop(): void;
}

function outsidePlayer(bot: OutsideBot, { moveTimeout, showBotOutput }: OutsideOptions): Player {
  let running: BotProcess | undefined;
  return {
    async move(view, random) {
      if (!running) {
        running = new BotProcess(bot, showBotOutput);
        await shakeHands(running, startTimeout(moveTimeout));
      }
      running.send({ type: 'turn', view, legalBids: legalBids(view.table), random: random() });
      return moveIn(await replyFrom(running, moveTimeout), view.seat);
    },
    stop() {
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

export function createPlayer(bot: BotSpec, options: OutsideOptions): Player {
  if (isOutside(bot)) return outsidePlayer(bot, options);
  const stop = (): void => {};
  if (bot.kind === 'persona') {
    const { persona } = bot;
    return { move: (view, random) => decide(view, persona, random), stop };
  }
  const choices = builtInPolicy(bot);
  return { move: (view, random) => drawMove(choices(view), random), stop };
}
