import { explainRound, type MatchRecord, replayRecord, type Table } from '@liars-dice/rules';
import { isBluff } from '../ranges/bluff';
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

export function tendenciesAt(table: Table, seat: number): Tendencies {
  const tally = { bids: 0, bluffs: 0, challenged: 0, caught: 0, calls: 0, rightCalls: 0 };
  for (const round of table.history) {
    const hand = round.hands[seat] ?? [];
    const own = round.bids.filter((bid) => bid.seat === seat);
    tally.bids += own.length;
    tally.bluffs += own.filter((bid) => isBluff({ table, hand }, bid)).length;
    const { bid, challenger, loser } = explainRound(round);
    if (bid.seat === seat) {
      tally.challenged++;
      if (loser === seat) tally.caught++;
    } else if (challenger === seat) {
      tally.calls++;
      if (loser !== seat) tally.rightCalls++;
    }
  }
  return tally;
}

/** One seat's tendencies over a record's finished rounds. Throws a `LiarsDiceError` on a bad seat. */
export function tendencies(record: MatchRecord, seat: number): Tendencies {
  checkSeat(record, seat);
  return tendenciesAt(replayRecord(record).table, seat);
}
