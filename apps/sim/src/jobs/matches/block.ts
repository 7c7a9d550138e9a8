import { SCORER_VERSION } from '@liars-dice/ai';
import { createHost, type Host } from '@liars-dice/projection';
import { formatRecord, parseRuleSet, type RuleSet, seededRandom } from '@liars-dice/rules';
import type { Forfeit } from '../../bots/forfeit';
import { createPlayer } from '../../bots/player';
import type { BotSpec, OutsideOptions } from '../../bots/spec';
import { announce } from '../../run/bot-channel';
import { addDeal } from '../statistics/tally';
import { DealCounts } from './habits';
import { type MatchEnd, playMatch } from './match';
import { emptyTally, type PairingTally } from './pairing-tally';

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
  readonly dealWins: number[];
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
  const { players } = pairing;
  const parsed = parseRuleSet(pairing.rules);
  const rules = parsed.ok ? parsed.rules : pairing.rules;
  // Each seat has a player of its own, so that no outside process sees two hands of one match.
  const bot = createPlayer(pairing.bot, outside);
  const rivals = Array.from({ length: players - 1 }, () => createPlayer(pairing.rival, outside));
  const result: BlockResult = { tally: emptyTally(), dealWins: [], records: [] };
  const { tally } = result;
  let patience = PATIENCE;
  let givenUp: { readonly side: 0 | 1; readonly forfeit: Forfeit } | undefined;

  function countForfeit(side: 0 | 1, forfeit: Forfeit, match: number): void {
    const { forfeits } = tally.sides[side];
    const { kind, message: detail } = forfeit;
    const { name } = side === 0 ? pairing.bot : pairing.rival;
    if (forfeits[kind]++ === 0) announce({ type: 'forfeit', bot: name, kind, detail });
    forfeits.first ??= { match, detail };
    if (givenUp) forfeits.unplayed++;
    patience -= costOf(forfeit);
    if (patience <= 0) givenUp = { side, forfeit };
  }

  /** Whether the lone bot won. A forfeit gives the match to the other side. */
  function settle({ moves, seat, forfeit }: MatchEnd, botSeat: number, match: number): boolean {
    tally.moves += moves;
    if (forfeit) countForfeit(seat === botSeat ? 0 : 1, forfeit, match);
    else patience = Infinity;
    return forfeit ? seat !== botSeat : seat === botSeat;
  }

  try {
    for (let deal = firstDeal; deal < firstDeal + deals; deal++) {
      const seed = `${pairing.seed}/${deal}`;
      const botCounts = new DealCounts();
      const rivalCounts = new DealCounts();
      const rivalSeats = rivals.map((player) => ({ player, counts: rivalCounts }));
      let wins = 0;
      for (let botSeat = 0; botSeat < players; botSeat++) {
        const match = deal * players + botSeat + 1;
        if (givenUp) {
          wins += givenUp.side;
          countForfeit(givenUp.side, givenUp.forfeit, match);
          continue;
        }
        const host = createHost({ rules, players, seed, opener: deal % players });
        const seats = rivalSeats.toSpliced(botSeat, 0, { player: bot, counts: botCounts });
        // With the host's draws, which go by seat, a bot and its copy would replay one match.
        const end = await playMatch(host, seats, seededRandom(seed, botSeat));
        if (end.forfeit) seats[end.seat]?.player.stop();
        if (settle(end, botSeat, match)) wins++;
        if (block.keepRecords)
          result.records.push({ match, text: recordOf(host, pairing, botSeat) });
      }
      tally.deals++;
      addDeal(tally.wins, wins, players);
      botCounts.addTo(tally.sides[0].habits);
      rivalCounts.addTo(tally.sides[1].habits);
      result.dealWins.push(wins);
    }
  } finally {
    for (const player of [bot, ...rivals]) player.stop();
  }
  return result;
}
