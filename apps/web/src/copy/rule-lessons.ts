import type { Bid, RoundExplanation, RuleSet } from '@liars-dice/rules';
import { bidWords, faceCount, numberWord } from './bids';
import { capitalise, plural } from './grammar';

export const LESSON_TITLES = {
  goal: 'Be the last one in',
  bid: "Bid on everyone's dice",
  raise: 'Raise the bid',
  call: 'Or call Liar',
  limits: 'How low, how high',
  wild: '1s are wild',
  lock: 'A bid on 1s locks wilds out',
  choice: 'Wilds or no wilds',
  double: 'No wilds is worth double',
  straight: 'A straight counts nothing',
  fiveOfAKind: 'Five of a kind',
  twoStraights: 'Two straights',
};

export const LESSON_TEXTS = {
  bid: 'A bid claims that all the cups together hold at least that many of one face. Players see only their own dice, so the rest is a guess, or a bluff.',
  wild: 'A 1 counts as whichever face was bid, unless the bid says no wilds. A bid on 1s counts the 1s alone.',
  lock: 'Once anyone bids 1s, every later bid in that round is no wilds. Wilds come back with the next roll.',
  choice:
    'Each bidder chooses whether 1s help their bid. The choice binds nobody else, and a bid on 1s locks nothing.',
  double:
    'Doubling only decides which bid is higher. At the reveal, the bid needs just the dice that it names. Equal worth on the same face is no raise.',
  straight:
    'Five different faces make a straight, whether or not they run. It adds nothing to any bid, even if it holds a 1.',
  twoStraights:
    'If the bidder and the caller both hold straights, the caller loses, whatever the count.',
};

export const FIGURE_COPY = {
  bid: 'The bid',
  bidder: 'Bidder',
  caller: 'Caller',
  ownDice: 'Own dice',
  ranks: 'Faces from lowest to highest',
  straight: 'straight',
  noBid: 'none',
};

export function goalText({ dice, stakes }: RuleSet): string {
  const roll = `Everyone rolls ${plural(dice, 'die', 'dice')} under a cup`;
  return stakes.kind === 'hearts'
    ? `${roll}, and starts with ${plural(stakes.hearts, 'heart')}. The loser of a round loses a heart, and is out when none are left.`
    : `${roll}. The loser of a round must give up a die, and is out when none are left.`;
}

export function raiseText({ wilds }: RuleSet): string {
  const how =
    wilds === 'per-bid'
      ? 'A bid is worth its quantity, or double that on 1s or with no wilds. A raise is worth more, or the same on a higher face.'
      : 'A raise is more dice of any face, or the same number of a higher face.';
  return `Play goes round the table, and nobody may pass. ${how}`;
}

export function callText({ stakes }: RuleSet): string {
  const stake = stakes.kind === 'hearts' ? 'a heart' : 'a die';
  return `Doubt the last bid, and every cup opens. If the dice fall short, the bidder loses ${stake}. If they are there, the caller does. The loser opens the next round or, if they are out, the next player does.`;
}

export interface BidLimits {
  readonly players: number;
  readonly least: number;
  readonly leastOnes: number;
  readonly most: number;
}

export function limitsText(rules: RuleSet, { players, least, leastOnes, most }: BidLimits): string {
  const table = `With ${numberWord(players)} players in`;
  const opening = rules.openingFloor
    ? `${table}, the first bid of a round must claim at least ${least} dice, or ${leastOnes} on 1s.`
    : `The first bid of a round may claim as little as ${plural(least, 'die', 'dice')}.`;
  const cap = rules.specialHands
    ? `No bid may go above ${most}, the most that the hands could give.`
    : 'No bid may go above the number of dice still in play.';
  return `${opening} ${cap} When no raise is left, the only move is to call.`;
}

export function fiveOfAKindText(gives: number): string {
  return `Five dice showing one face count as ${numberWord(gives)}. Wild 1s cannot complete the set, but five 1s count as ${numberWord(gives)} for any wild bid.`;
}

export function leastCaption(standing: Bid | undefined, players: number, wild?: boolean): string {
  if (!standing) return `Smallest opening bids for ${numberWord(players)} players`;
  return `Smallest ${wild === false ? 'no-wilds ' : ''}raises over ${bidWords(standing)}`;
}

export function exampleVerdict({ bid, count, verdict }: RoundExplanation): string {
  if (verdict === 'both-straights') return 'Both hold straights, so the caller loses.';
  const found = `${capitalise(faceCount(count, bid.face))} counted.`;
  return verdict === 'bid-held'
    ? `${found} The bid holds, so the caller loses.`
    : `${found} The bid falls short, so the bidder loses.`;
}
