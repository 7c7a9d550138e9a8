import * as v from 'valibot';
import { isOutside, type OutsideOptions } from '../../bots/spec';
import type { Job } from '../../run/job';
import { Count } from '../../run/schemas';
import { type Block, type BlockResult, type Pairing, playBlock } from './block';
import { addTallies, emptyTally, PairingTally } from './pairing-tally';

// Every table size divides these. Checkpoints and shards count in blocks, so they cannot change.
const BLOCK_MATCHES = 240;
const OUTSIDE_BLOCK_MATCHES = 120;

/** Part `index` of `count`, from 1. It plays every `count`th block. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const ExperimentState = v.object({
  /** How many of this run's blocks are in the tallies. They are always the first ones. */
  blocks: Count,
  blocksInAll: Count,
  tallies: v.array(PairingTally),
});
export type ExperimentState = v.InferOutput<typeof ExperimentState>;

export interface Experiment {
  readonly command: string;
  readonly settings: object;
  readonly pairings: readonly Pairing[];
  /** For each pairing, rounded up to whole deals. */
  readonly matches: number;
  readonly outside: OutsideOptions;
  readonly shard?: Shard;
  /** Asked after each block, in order, so an early stop is the same on any number of workers. */
  readonly isDecided?: (tallies: readonly PairingTally[]) => boolean;
  readonly saveRecords?: (records: BlockResult['records']) => void;
}

export const matchesIn = (tallies: readonly PairingTally[]): number =>
  tallies.reduce((sum, { wins }) => sum + wins[1], 0);

/** Any list of pairings as one job. Blocks go round the pairings, so an early stop has them all. */
export function experimentJob(experiment: Experiment): Job<ExperimentState> {
  const { command, settings, pairings, matches, outside, isDecided, saveRecords } = experiment;
  const shard = experiment.shard ?? { index: 1, count: 1 };
  const slow = pairings.some(({ bot, rival }) => isOutside(bot) || isOutside(rival));
  const size = slow ? OUTSIDE_BLOCK_MATCHES : BLOCK_MATCHES;
  const unsharded = pairings.length * Math.ceil(matches / size);
  const blocksInAll = Math.max(0, Math.ceil((unsharded - shard.index + 1) / shard.count));
  const indexAt = (position: number): number => position * shard.count + shard.index - 1;

  function* blocksFrom(start: number): Generator<Block> {
    for (let position = start; position < blocksInAll; position++) {
      const pairing = pairings[indexAt(position) % pairings.length];
      if (!pairing) return;
      const before = size * Math.floor(indexAt(position) / pairings.length);
      const firstDeal = before / pairing.players;
      const deals = Math.ceil(Math.min(size, matches - before) / pairing.players);
      yield { pairing, firstDeal, deals, outside, keepRecords: saveRecords !== undefined };
    }
  }

  let total = 0;
  for (const { deals, pairing } of blocksFrom(0)) total += deals * pairing.players;

  return {
    command,
    settings,
    stateSchema: ExperimentState,
    initial: { blocks: 0, blocksInAll, tallies: pairings.map(emptyTally) },
    total,
    unit: 'matches',
    done: ({ tallies }) => matchesIn(tallies),
    async *advance(from, pool) {
      let { blocks, tallies } = from;
      if (isDecided?.(tallies)) return;
      for await (const { tally, records } of pool.inOrder(playBlock, blocksFrom(blocks))) {
        saveRecords?.(records);
        const played = indexAt(blocks++) % pairings.length;
        tallies = tallies.with(played, addTallies(tallies[played] ?? emptyTally(), tally));
        yield { blocks, blocksInAll, tallies };
        if (isDecided?.(tallies)) return;
      }
    },
  };
}
