import type { Position } from '../../position/position';
import { LookAhead } from './look-ahead';
import { type Read, UNREAD } from './read';

/** Less than this would hardly move a chance, and is not worth a look ahead. */
const SLIGHTEST = 0.03;
/** At full lean, the share of the balanced logits that is dropped, and the temperature of what replaces it. */
const BALANCE_GIVEN_UP = 0.85;
const TEMPERATURE = 0.02;

/**
 * Shifts a hand's logits from balance towards what pays against the rivals as they have been read.
 * It goes as far as the bot trusts its reads of the bidder and the next player, and as this
 * round's bids bear them out.
 */
export function leanAt(
  position: Position,
  readOf: (seat: number) => Read,
  grudge: number,
): ((hand: number, logits: number[]) => void) | undefined {
  const { table, seat: own, next, standing } = position;
  const bidder = standing?.seat ?? next;
  const trusted = (Math.min(1, grudge) * (readOf(next).confidence + readOf(bidder).confidence)) / 2;
  if (trusted < SLIGHTEST) return undefined;

  // Reading a player takes time, so at a large table only the nearest are read.
  const near = [next, bidder, table.bids.at(-2)?.seat];
  const reads = table.lives.map((lives, seat) => {
    if (seat === own || lives === 0) return undefined;
    return near.includes(seat) ? readOf(seat) : UNREAD;
  });
  const lookAhead = new LookAhead(position, reads);
  const lean = trusted * (lookAhead.inStyle[bidder] ?? 1);
  if (lean < SLIGHTEST) return undefined;
  return (hand, logits) => {
    lookAhead.worthsFor(hand).forEach((worth, index) => {
      logits[index] =
        (1 - BALANCE_GIVEN_UP * lean) * (logits[index] ?? 0) + (lean * worth) / TEMPERATURE;
    });
  };
}
