import { type Persona, SCORER_VERSION } from '@liars-dice/ai';
import { digest } from '../run/digest';

/** A bot as plain data, which any worker can turn into a player. */
export type BotSpec = { readonly name: string } & (
  | { readonly kind: 'persona'; readonly persona: Persona }
  | { readonly kind: 'baseline'; readonly baseline: string }
  | { readonly kind: 'module'; readonly path: string; readonly sha256: string }
  | { readonly kind: 'command'; readonly command: string }
);

export type PersonaBot = Extract<BotSpec, { kind: 'persona' }>;
export type OutsideBot = Extract<BotSpec, { kind: 'module' | 'command' }>;

/** How outside bots are run. */
export interface OutsideOptions {
  readonly moveTimeout: number;
  readonly showBotOutput?: boolean;
}

export function isOutside(bot: BotSpec): bot is OutsideBot {
  return bot.kind === 'module' || bot.kind === 'command';
}

/**
 * All that decides how a bot plays, for results and for matching checkpoints and shards. A
 * module's path is left out, since it differs between machines.
 */
export function identityOf(bot: BotSpec): {
  readonly name: string;
  readonly [key: string]: unknown;
} {
  if (bot.kind === 'module') return { name: bot.name, kind: bot.kind, sha256: bot.sha256 };
  if (bot.kind !== 'persona') return bot;
  const { scorer: ownWeights, ...persona } = bot.persona;
  return { ...bot, persona, scorer: ownWeights ? `own-${digest(ownWeights)}` : SCORER_VERSION };
}
