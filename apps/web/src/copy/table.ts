import type { Bid, Face, RuleSet, SeatBid } from '@liars-dice/rules';
import { bidWords } from './bids';
import { type Cast, listOf, object, openingPossessive, plural, subject, verb } from './grammar';

export const TABLE = {
  heading: "Liar's Dice table",
  currentBid: 'Current bid',
  noBid: 'No bid yet',
  out: 'Out',
  liar: 'Liar!',
  log: 'Log',
  logUnread: 'New actions',
};

export const DOCK = {
  label: 'Bidding',
  faces: 'Face',
  fewer: 'Decrease quantity',
  more: 'Increase quantity',
  raise: 'Raise',
  call: 'Call Liar',
  noWilds: 'No wilds',
  locked: 'No wilds locked',
  noRaise: 'No raise left',
};

export function roundTitle(round: number): string {
  return `Round ${round}`;
}

export function diceInPlayText(count: number): string {
  return `${plural(count, 'die', 'dice')} in play`;
}

export function livesText(rules: RuleSet, lives: number): string {
  return rules.stakes.kind === 'hearts' ? plural(lives, 'heart') : plural(lives, 'die', 'dice');
}

export function bidderText(cast: Cast, seat: number): string {
  return `${subject(cast, seat)} ${verb(cast, seat, 'bid', 'bids')}`;
}

export function handLabel(cast: Cast, seat: number): string {
  return `${openingPossessive(cast, seat)} dice`;
}

export function turnText(cast: Cast, seat: number, isOpening: boolean): string {
  return `${openingPossessive(cast, seat)} turn${isOpening ? ' to open' : ''}`;
}

export function leastQuantityText(quantity: number): string {
  return `${quantity}×`;
}

export function faceCardLabel(face: Face, least: number | undefined): string {
  return least === undefined ? `${face}s, unavailable` : `${leastQuantityText(least)} ${face}s`;
}

/** What a screen reader hears as a turn begins: the hand, then the bid to beat. */
export function turnBriefing(
  cast: Cast,
  seat: number,
  hand: readonly Face[],
  bid: SeatBid | undefined,
): string {
  const dice = `${handLabel(cast, seat)}: ${listOf(hand.toSorted().map(String))}.`;
  return bid ? `${dice} The bid is ${bidWords(bid)}, from ${object(cast, bid.seat)}.` : dice;
}

export function bidSentence(cast: Cast, seat: number, bid: Bid): string {
  return `${bidderText(cast, seat)} ${bidWords(bid)}.`;
}

export function remarkText(text: string): string {
  return `“${text}”`;
}
