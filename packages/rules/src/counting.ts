import { FIVE_OF_A_KIND_GIVES } from './bid-order';
import { type Face, FULL_HAND } from './dice';
import type { RuleSet } from './rule-set';
import type { Bid, Contribution } from './table';

export function dieCounts(die: Face | undefined, bid: Pick<Bid, 'face' | 'wild'>): boolean {
  return die === bid.face || (bid.wild && die === 1);
}

function specialOf(hand: readonly Face[]): Contribution['special'] {
  if (hand.length !== FULL_HAND) return null;
  let seen = 0;
  let different = 0;
  for (const die of hand) {
    if (!(seen & (1 << die))) different++;
    seen |= 1 << die;
  }
  if (different === FULL_HAND) return 'straight';
  return different === 1 ? 'five-of-a-kind' : null;
}

/** What one hand gives to a bid on this face and wild state, special hands included. */
export function handContribution(
  rules: Pick<RuleSet, 'specialHands'>,
  hand: readonly Face[],
  bid: Pick<Bid, 'face' | 'wild'>,
): Contribution {
  const special = rules.specialHands ? specialOf(hand) : null;
  let count = 0;
  if (special !== 'straight') {
    for (let index = 0; index < hand.length; index++) if (dieCounts(hand[index], bid)) count++;
  }
  if (special === 'five-of-a-kind' && count > 0) count = FIVE_OF_A_KIND_GIVES;
  return { count, special };
}
