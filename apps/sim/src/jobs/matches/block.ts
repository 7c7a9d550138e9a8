import { SCORER_VERSION } from '@liars-dice/ai';
import { playDeals } from '@liars-dice/ai/lab';
import type { Agent, Host } from '@liars-dice/projection';
import { formatRecord, type RuleSet } from '@liars-dice/rules';
import { createAgent } from '../../bots/agents';
import { Forfeit } from '../../bots/forfeit';
import type { BotSpec, OutsideOptions } from '../../bots/spec';
import { announce } from '../../run/bot-channel';
import { noForfeits, type PairingTally } from './pairing-tally';

/**
 * A bot that finishes no match of a block forfeits the rest unplayed once its failures cost this
 * much. The costs follow the waiting that each causes: 20 crashes, 5 timeouts or 2 silent starts.
 */
const PATIENCE = 20;
const costOf = ({ kind, atStart }: Forfeit): number => (kind !== 'timedOut' ? 1 : atStart ? 10 : 4);

/** One bot against a table of another. Pairings with the same seed see the same dice. */
export interface Pairing {
  readonly bot: BotSpec;
  readonly rival: BotSpec;
  readonly rules: RuleSet;
  readonly players: number;
  readonly seed: string;
}

/** A run of deals. Each deal is played once with the bot in every seat. */
export interface Block {
  readonly pairing: Pairing;
  readonly firstDeal: number;
  readonly deals: number;
  readonly outside: OutsideOptions;
  readonly keepRecords?: boolean;
}

export interface BlockResult {
  readonly tally: PairingTally;
  /** The bot's wins on each deal, for comparing two bots on the same dice. */
  readonly dealWins: readonly number[];
  readonly records: { readonly match: number; readonly text: string }[];
}

function recordOf(host: Host, { bot, rival, players }: Pairing, botSeat: number): string {
  const seats = Array.from({ length: players }, (_, seat) => {
    const sitter = seat === botSeat ? bot : rival;
    return { name: sitter.name, persona: sitter.kind === 'persona' ? sitter.persona : undefined };
  });
  // The snapshot also has the round in which a bot forfeited.
  const { actions } = host.snapshot().record;
  return formatRecord({ ...host.record({ seats, scorer: SCORER_VERSION }), actions });
}

/** Plays a block. Its result depends on the block alone, whichever worker takes it and when. */
export async function playBlock(block: Block): Promise<BlockResult> {
  const { pairing, firstDeal, deals, outside } = block;
  const { rules, seed, players } = pairing;
  // Each seat has an agent of its own, so that no outside process sees two hands of one match.
  const bot = createAgent(pairing.bot, outside);
  const rivals = Array.from({ length: players - 1 }, () => createAgent(pairing.rival, outside));
  const forfeits = [noForfeits(), noForfeits()] as const;
  const records: BlockResult['records'] = [];
  let patience = PATIENCE;
  let givenUp: { readonly side: 0 | 1; readonly forfeit: Forfeit } | undefined;

  function countForfeit(side: 0 | 1, forfeit: Forfeit, match: number): void {
    const { kind, message: detail } = forfeit;
    const { name } = side === 0 ? pairing.bot : pairing.rival;
    if (forfeits[side][kind]++ === 0) announce({ type: 'forfeit', bot: name, kind, detail });
    forfeits[side].first ??= { match, detail };
    if (givenUp) forfeits[side].unplayed++;
    patience -= costOf(forfeit);
    if (patience <= 0) givenUp = { side, forfeit };
  }
  const patiently = (agent: Agent, side: 0 | 1): Agent => ({
    move: (...turn) =>
      givenUp?.side === side ? Promise.reject(givenUp.forfeit) : agent.move(...turn),
  });

  try {
    const { dealWins, habits, ...totals } = await playDeals({
      ...{ rules, seed, firstDeal, deals },
      agents: [patiently(bot, 0), ...rivals.map((rival) => patiently(rival, 1))],
      onMatch({ match, host, botSeat, failure }) {
        if (block.keepRecords && !givenUp)
          records.push({ match, text: recordOf(host, pairing, botSeat) });
        if (failure) {
          const { cause, message } = failure.error;
          if (!(cause instanceof Forfeit)) throw cause ?? new Error(message);
          rivals.toSpliced(botSeat, 0, bot)[failure.seat]?.leave?.();
          countForfeit(failure.seat === botSeat ? 0 : 1, cause, match);
        } else patience = Infinity;
      },
    });
    const side = (index: 0 | 1) => ({ habits: habits[index], forfeits: forfeits[index] });
    return { tally: { ...totals, sides: [side(0), side(1)] }, dealWins, records };
  } finally {
    for (const agent of [bot, ...rivals]) agent.leave?.();
  }
}
