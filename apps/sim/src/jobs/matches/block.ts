import { addPerformances, type PlayedMatch, playDeals } from '@liars-dice/ai/lab';
import type { RuleSet } from '@liars-dice/rules';
import { createAgent } from '../../bots/agents';
import { Forfeit } from '../../bots/forfeit';
import { recorder } from '../../bots/recorder';
import { type BotSpec, entrantNames, type OutsideOptions } from '../../bots/spec';
import { ForfeitLog } from './forfeit-log';
import { noForfeits, type PairingTally, sidesOf } from './pairing-tally';

/** Bots at one table. Pairings with the same seed see the same dice. */
export interface Pairing {
  /** One seat each, and the last fills any more. */
  readonly bots: readonly BotSpec[];
  readonly rules: RuleSet;
  readonly players: number;
  readonly seed: string;
  /** Matches in a row with the same agents. Without it, built-in bots remember no match. */
  readonly series?: number;
}

export const matchesPerDeal = ({
  players,
  series = 1,
}: Pick<Pairing, 'players' | 'series'>): number => players * series;

/** A run of deals. Each deal is played once for each rotation of the seats. */
export interface Block {
  readonly pairing: Pairing;
  readonly firstDeal: number;
  readonly deals: number;
  readonly outside: OutsideOptions;
  readonly keepRecords?: boolean;
}

export interface BlockResult {
  readonly tally: PairingTally;
  /** The first bot's wins on each deal, for comparing two bots on the same dice. */
  readonly dealWins: readonly number[];
  readonly records: { readonly match: number; readonly text: string }[];
}

/** Plays a block. Its result depends on the block alone, whichever worker takes it and when. */
export async function playBlock(block: Block): Promise<BlockResult> {
  const { pairing, firstDeal, deals, outside } = block;
  const { bots, rules, players, series } = pairing;
  const logs = bots.map(({ name }) => new ForfeitLog(name));
  const sitting = { ...outside, rules, series, names: entrantNames(bots, players) };
  const records: BlockResult['records'] = [];
  let record = recorder([]);

  function onMatch({ number, match, host, bots: seated, failures }: PlayedMatch): void {
    const failed = failures.map(({ seat, error }) => {
      if (!(error.cause instanceof Forfeit)) throw error.cause ?? new Error(error.message);
      const log = logs[seated[seat] ?? 0];
      log?.forfeited(error.cause, number);
      return log;
    });
    if (host.table().winner !== null) {
      for (const log of logs) if (!failed.includes(log)) log.finishedMatch();
    }
    if (!block.keepRecords) return;
    if (match === 1) record = recorder(seated.flatMap((bot) => bots[bot] ?? []));
    records.push({ match: number, text: record(host) });
  }

  const { sides, dealWins, moves } = await playDeals({
    ...pairing,
    bots: bots.map((bot, index) => () => createAgent(bot, sitting, logs[index])),
    keepAgents: series === undefined,
    firstDeal,
    deals,
    onMatch,
  });
  const tallies = sidesOf(bots.length, (bot) => ({
    ...(sides[bot] ?? addPerformances()),
    forfeits: logs[bot]?.forfeits ?? noForfeits(),
  }));
  return { tally: { deals, moves, sides: tallies }, dealWins, records };
}
