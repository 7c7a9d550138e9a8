import type { Bid } from '@liars-dice/rules';
import { bidWords } from './bids';
import { chanceText } from './odds';

export const COACH = {
  standing: 'Current bid',
  draft: 'This raise',
  opening: 'This bid',
  waiting: 'Odds appear with the first bid',
};

export function coachFigure(chance: number): string {
  return `${chanceText(chance)} true`;
}

export function coachSentence(label: string, bid: Bid, chance: number): string {
  return `${label}, ${bidWords(bid)}, is true ${chanceText(chance)} of the time with this hand.`;
}
