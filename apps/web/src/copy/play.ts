import { type Cast, nameOf } from './grammar';

export const PLAY = {
  rules: 'Rules',
  rename: 'Rename',
  sound: 'Sound',
  exit: 'Exit',
  nextRound: 'Next round',
  seeResult: 'See result',
  skip: 'Skip',
  youAreOut: 'You are out',
  onlyBots: 'Only bots are left',
  watchOrSkip: 'Watch the rest of the match, or skip to the result.',
  othersLookAway: 'Everyone else, look away.',
};

export const EXIT = {
  title: 'Leave this match?',
  text: 'The match ends here, and cannot be resumed.',
  decidedText: 'The result is saved, and the match can be reviewed under Record.',
  stay: 'Keep playing',
  leave: 'Leave match',
};

export const RENAME = { save: 'Save', cancel: 'Cancel' };

export const RESULT = {
  finalReveal: 'The final reveal',
  playAgain: 'Play Again',
  review: 'Review',
};

export function handoffTitle(cast: Cast, seat: number): string {
  return `Pass to ${nameOf(cast, seat)}`;
}

export function handoffButton(cast: Cast, seat: number): string {
  return `Show ${nameOf(cast, seat)}'s dice`;
}

export function resultLine(ruleSet: string, rounds: number): string {
  return `${ruleSet}, after ${rounds === 1 ? 'one round' : `${rounds} rounds`}`;
}
