import type { Standing } from '../model/match/match-options';
import { plural } from './grammar';
import { ordinal } from './stats';

export const RESULT = {
  placings: 'Placings',
  finalReveal: 'The final reveal',
  playAgain: 'Play Again',
  review: 'Review',
};

export function resultLine(ruleSet: string, rounds: number): string {
  return `${ruleSet}, after ${rounds === 1 ? 'one round' : `${rounds} rounds`}`;
}

export function livesLeft(lives: number, stakes: 'hearts' | 'dice'): string {
  return `${stakes === 'hearts' ? plural(lives, 'heart') : plural(lives, 'die', 'dice')} left`;
}

export function wentOut(round: number, hasResigned: boolean): string {
  return `${hasResigned ? 'gave up' : 'out'} in round ${round}`;
}

/** "won in 7 rounds" or "came 2nd of 3 and lasted 7 rounds", to follow a name. */
export function standingWords({ place, rounds }: Standing, players: number): string {
  const length = plural(rounds, 'round');
  return place === 1
    ? `won in ${length}`
    : `came ${ordinal(place)} of ${players} and lasted ${length}`;
}

export function senderSentence(sender: Standing, players: number): string {
  return `With these dice, your friend ${standingWords(sender, players)}.`;
}

export function challengeVerdict(place: number, sender: Standing): string {
  if (place === sender.place) return place === 1 ? 'You won too.' : 'You took the same place.';
  return place < sender.place ? 'You did better.' : 'They did better.';
}
