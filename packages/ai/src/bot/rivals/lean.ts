import type { Position } from '../../position/position';
import { LookAhead } from './look-ahead';
import type { Read } from './read';
import { K } from './styles';

/** Less than this would hardly move a chance, and is not worth a look ahead. */
const SLIGHTEST = 0.03;

/**
 * Shifts a hand's logits from balance towards what pays against the rivals as they have been read,
 * by as much as the bot trusts its reads of the two who matter: the bidder and the next player.
 */
export function leanAt(
  position: Position,
  reads: readonly (Read | undefined)[],
  grudge: number,
): ((hand: number, logits: number[]) => void) | undefined {
  const { next, standing, players } = position;
  const confidence = (seat: number): number => reads[seat]?.confidence ?? 0;
  const lean = (Math.min(1, grudge) * (confidence(next) + confidence(standing?.seat ?? next))) / 2;
  if (lean < SLIGHTEST) return undefined;
  const lookAhead = new LookAhead(position, reads);
  const sharp = K.sharp / (players > 2 ? K.crowdSharp : 1);
  return (hand, logits) => {
    lookAhead.worthsFor(hand).forEach((worth, index) => {
      logits[index] = (1 - K.keep * lean) * (logits[index] ?? 0) + (lean * worth) / sharp;
    });
  };
}
