import type { Contribution, ExplainedHand, RoundExplanation, RuleSet } from '@liars-dice/rules';
import { bidWords, numberWord } from './bids';
import { type Cast, listOf, object, openingPossessive, possessive, subject, verb } from './grammar';

export const REVEAL = {
  label: 'Reveal',
  counted: 'Counted',
  total: 'Total',
  hurry: 'Tap to show all',
};

export const SPECIAL_HANDS: Record<NonNullable<Contribution['special']>, string> = {
  straight: 'Straight',
  'five-of-a-kind': 'Five of a kind',
};

/** A straight counts the same for every bid. Five of a kind does not, so it gets no figure. */
export function heldSpecialText(special: keyof typeof SPECIAL_HANDS, count: number): string {
  const name = SPECIAL_HANDS[special];
  return special === 'straight' ? `${name}: adds ${count}` : name;
}

export function callSentence(cast: Cast, caller: number, bidder: number): string {
  return `${subject(cast, caller)} ${verb(cast, caller, 'call', 'calls')} ${object(cast, bidder)} a liar.`;
}

export function lossPhrase(cast: Cast, rules: RuleSet, seat: number): string {
  const stake = rules.stakes.kind === 'hearts' ? 'a heart' : 'a die';
  return `${subject(cast, seat)} ${verb(cast, seat, 'lose', 'loses')} ${stake}`;
}

function thereWere({ count, bid }: RoundExplanation): string {
  if (count === 0) return 'there were none';
  const nuance = count < bid.quantity ? 'only ' : count === bid.quantity ? 'exactly ' : '';
  return `there ${count === 1 ? 'was' : 'were'} ${nuance}${numberWord(count)}`;
}

/** Who lost, and why. */
export function verdictSentence(cast: Cast, rules: RuleSet, round: RoundExplanation): string {
  const { bid, loser, verdict } = round;
  const loss = lossPhrase(cast, rules, loser);
  if (verdict === 'both-straights') {
    return `${loss}: when bidder and caller both hold straights, the caller loses.`;
  }
  const deed =
    verdict === 'bid-held'
      ? `calling ${possessive(cast, bid.seat)} ${bidWords(bid)}`
      : `bidding ${bidWords(bid)}`;
  return `${loss} for ${deed} when ${thereWere(round)}.`;
}

export function outSentence(cast: Cast, seat: number): string {
  return `${subject(cast, seat)} ${verb(cast, seat, 'are', 'is')} out.`;
}

export function winTitle(cast: Cast, seat: number): string {
  return `${subject(cast, seat)} ${verb(cast, seat, 'win', 'wins')}`;
}

export function gaveText(count: number): string {
  return `+${count}`;
}

function handName(cast: Cast, { seat, special }: ExplainedHand): string {
  const kind = special ? SPECIAL_HANDS[special].toLowerCase() : 'hand';
  return `${openingPossessive(cast, seat)} ${kind}`;
}

export function termLabel(cast: Cast, hand: ExplainedHand): string {
  return `${handName(cast, hand)} counts ${hand.count}`;
}

export function handSentence(cast: Cast, hand: ExplainedHand): string {
  const faces = hand.dice.map(({ face }) => String(face)).sort();
  return `${handName(cast, hand)} (${listOf(faces)}) counts ${hand.count}.`;
}
