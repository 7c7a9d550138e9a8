import {
  bidOdds,
  explainRound,
  type Face,
  handContribution,
  type RoundResult,
  type SeatBid,
  type Table,
} from '@liars-dice/rules';
import { isBluff } from '../ranges/bluff';

/** What a player did or suffered. Later releases may add kinds. */
export type MomentKind =
  | 'five-of-a-kind'
  | 'bluff-passed'
  | 'knockout-call'
  | 'right-call'
  | 'wrong-call'
  | 'exact-bid'
  | 'bid-held'
  | 'caught'
  | 'won-on-straights'
  | 'lost-on-straights';

/** Something that happened to one seat in one round. */
export interface Moment {
  readonly kind: MomentKind;
  readonly seat: number;
  readonly round: number;
  /** The bluff for `bluff-passed`, and otherwise the bid that was called. */
  readonly bid: SeatBid;
  /** Who answered the bid, by raising or calling. */
  readonly answerer: number;
  /** What all hands gave to the bid. */
  readonly count: number;
  /** The seat's own dice, and what they gave to the bid. */
  readonly hand: readonly Face[];
  readonly held: number;
}

/** A moment and how well it bears retelling, from about 0 to 10. */
export interface RatedMoment {
  readonly moment: Moment;
  readonly interest: number;
}

function momentsOfRound(table: Table, result: RoundResult, round: number): RatedMoment[] {
  const { rules } = table;
  const { bid: called, challenger, count, verdict, eliminated } = explainRound(result);
  const found: RatedMoment[] = [];

  function note(kind: MomentKind, seat: number, interest: number, bid: SeatBid = called): void {
    const hand = result.hands[seat] ?? [];
    const moment: Moment = {
      kind,
      seat,
      round,
      bid,
      answerer: result.bids[result.bids.indexOf(bid) + 1]?.seat ?? challenger,
      count: countOf(bid),
      hand,
      held: handContribution(rules, hand, bid).count,
    };
    found.push({ moment, interest });
  }

  function countOf(bid: SeatBid): number {
    return result.hands.reduce((sum, hand) => sum + handContribution(rules, hand, bid).count, 0);
  }

  result.contributions.forEach(({ special }, seat) => {
    if (special === 'five-of-a-kind') note('five-of-a-kind', seat, 10);
  });
  for (const bid of result.bids.slice(0, -1)) {
    const hand = result.hands[bid.seat] ?? [];
    const shortfall = bid.quantity - countOf(bid);
    // A bluff that happened to be true got away with nothing.
    if (shortfall > 0 && isBluff({ table, hand }, bid)) {
      note('bluff-passed', bid.seat, 5 + Math.min(shortfall, 3), bid);
    }
  }

  const margin = Math.min(Math.abs(count - called.quantity), 5);
  if (verdict === 'both-straights') {
    note('won-on-straights', called.seat, 7);
    note('lost-on-straights', challenger, 7);
  } else if (verdict === 'bid-held') {
    note(margin === 0 ? 'exact-bid' : 'bid-held', called.seat, margin === 0 ? 5.5 : 3 + margin / 2);
    note('wrong-call', challenger, 1 + 0.75 * margin);
  } else {
    const dealt = { ...table, diceCounts: result.hands.map((hand) => hand.length) };
    const daring = bidOdds(dealt, called, {
      seat: challenger,
      hand: result.hands[challenger] ?? [],
    });
    if (eliminated === null) note('right-call', challenger, 3.5 + 5 * daring);
    else note('knockout-call', challenger, 5 + 5 * daring);
    note('caught', called.seat, 1 + 0.75 * margin);
  }
  return found;
}

/** Every moment of the finished rounds, in order. */
export function findMoments(table: Table): RatedMoment[] {
  return table.history.flatMap((result, index) => momentsOfRound(table, result, index + 1));
}
