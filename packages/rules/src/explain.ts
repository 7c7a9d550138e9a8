import { dieCounts } from './counting';
import type { Face } from './dice';
import { LiarsDiceError } from './errors';
import { type Contribution, type RoundResult, type SeatBid, standingBid } from './table';

/** One revealed die: it counted as the bid's face, counted as a wild 1, or did not count. */
export interface ExplainedDie {
  readonly face: Face;
  readonly role: 'match' | 'wild' | 'none';
}

/** One revealed hand, with what it gave. No die of a straight counts. */
export interface ExplainedHand extends Contribution {
  readonly seat: number;
  readonly dice: readonly ExplainedDie[];
}

/** All that a screen needs to draw a reveal without counting anything. */
export interface RoundExplanation {
  /** The challenged bid. Its `seat` is the bidder. */
  readonly bid: SeatBid;
  readonly challenger: number;
  /** The seats that played the round, in seat order. */
  readonly hands: readonly ExplainedHand[];
  readonly count: number;
  readonly verdict: RoundResult['verdict'];
  readonly loser: number;
  /** The loser if that was their last life, otherwise `null`. */
  readonly eliminated: number | null;
}

/** Spells out a round's result, down to the part that each die played. */
export function explainRound(result: RoundResult): RoundExplanation {
  const bid = standingBid(result);
  if (!bid) throw new LiarsDiceError('nothing-to-challenge', 'A round result must hold a bid.');
  const hands = result.contributions.flatMap(({ count, special }, seat): ExplainedHand[] => {
    const dice = (result.hands[seat] ?? []).map((face): ExplainedDie => {
      if (special === 'straight' || !dieCounts(face, bid)) return { face, role: 'none' };
      return { face, role: face === bid.face ? 'match' : 'wild' };
    });
    return dice.length > 0 ? [{ seat, dice, count, special }] : [];
  });
  const loser = result.lifeChanges.indexOf(-1);
  return {
    bid,
    challenger: result.call.seat,
    hands,
    count: result.count,
    verdict: result.verdict,
    loser,
    eliminated: result.lives[loser] === 0 ? loser : null,
  };
}
