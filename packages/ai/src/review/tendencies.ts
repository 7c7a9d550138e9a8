import { type MatchRecord, replayRecord } from '@liars-dice/rules';
import { countPlay } from '../statistics/play-counts';
import { checkSeat } from './seat-check';

/** What a rival would notice of one player, as whole counts that add up across matches. */
export interface Tendencies {
  readonly bids: number;
  /** Bids for which `isBluff` holds. */
  readonly bluffs: number;
  /** Bids that a rival called. */
  readonly challenged: number;
  /** Called bids that lost the round. */
  readonly caught: number;
  readonly calls: number;
  /** Calls that won the round. */
  readonly rightCalls: number;
}

/** One seat's tendencies over a record's finished rounds. Throws a `LiarsDiceError` on a bad seat. */
export function tendencies(record: MatchRecord, seat: number): Tendencies {
  checkSeat(record, seat);
  const { table } = replayRecord(record);
  const { bids, bluffs, challenged, caught, calls, rightCalls } = countPlay(table, seat);
  return { bids, bluffs, challenged, caught, calls, rightCalls };
}
