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

export const RENAME = { save: 'Save', cancel: 'Cancel' };

export function handoffTitle(cast: Cast, seat: number): string {
  return `Pass to ${nameOf(cast, seat)}`;
}

export function handoffButton(cast: Cast, seat: number): string {
  return `Show ${nameOf(cast, seat)}'s dice`;
}
