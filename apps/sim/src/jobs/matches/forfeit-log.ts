import type { Forfeit } from '../../bots/forfeit';
import { announce } from '../../run/bot-channel';
import { type Forfeits, noForfeits } from './pairing-tally';

/**
 * A bot that finishes no match of a block forfeits the rest unplayed once its failures cost this
 * much. The costs follow the waiting that each causes: 20 crashes, 5 timeouts or 2 silent starts.
 */
const PATIENCE = 20;
const costOf = ({ kind, atStart }: Forfeit): number => (kind !== 'timedOut' ? 1 : atStart ? 10 : 4);

/** One bot's forfeits in one block. */
export class ForfeitLog {
  readonly forfeits: Forfeits = noForfeits();
  /** The failure after which the bot is no longer started. */
  lastStraw: Forfeit | undefined;
  private patience = PATIENCE;

  constructor(private readonly bot: string) {}

  forfeited(forfeit: Forfeit, match: number): void {
    const { forfeits, bot } = this;
    const { kind, message: detail, trace } = forfeit;
    if (forfeits[kind]++ === 0) announce({ type: 'forfeit', bot, kind, detail, trace });
    if (match < (forfeits.first?.match ?? Infinity)) forfeits.first = { match, detail };
    if (forfeit === this.lastStraw) forfeits.unplayed++;
    this.patience -= costOf(forfeit);
    if (this.patience <= 0) this.lastStraw ??= forfeit;
  }

  finishedMatch(): void {
    this.patience = Infinity;
  }
}
