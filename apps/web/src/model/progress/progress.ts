import { CHARACTER_IDS, type Character } from '../match/match-options';
import type { MatchResult } from '../stats/statistics';

const MOST_CHARTED = 30;
const LONGEST_SPELL = 10;
const SHORTEST_SPELL = 3;

export interface Score {
  readonly accuracy: number;
  readonly isWin: boolean;
}

/** The latest matches that have an accuracy, oldest first. */
export function recentScores(results: readonly MatchResult[]): Score[] {
  return results
    .flatMap(({ accuracy, place }) =>
      typeof accuracy === 'number' ? [{ accuracy, isWin: place === 1 }] : [],
    )
    .slice(0, MOST_CHARTED)
    .reverse();
}

/** The average of the latest matches, and of as many before them once there are enough to compare. */
export interface Form {
  readonly matches: number;
  readonly average: number;
  readonly before: number | undefined;
}

export function formOf(scores: readonly Score[]): Form {
  const average = (some: readonly Score[]): number =>
    Math.round(some.reduce((sum, { accuracy }) => sum + accuracy, 0) / some.length);
  const spell = Math.min(LONGEST_SPELL, Math.floor(scores.length / 2));
  if (spell < SHORTEST_SPELL)
    return { matches: scores.length, average: average(scores), before: undefined };
  return {
    matches: spell,
    average: average(scores.slice(-spell)),
    before: average(scores.slice(-2 * spell, -spell)),
  };
}

export interface Rivalry {
  readonly character: Character;
  readonly won: number;
  readonly lost: number;
  readonly tied: number;
}

/** How the player has fared against each character, at any tier and table size. */
export function rivalries(results: readonly MatchResult[]): Rivalry[] {
  const meetings = results.flatMap(({ rivals = [] }) => rivals);
  return CHARACTER_IDS.map((character) => {
    const count = (result: string): number =>
      meetings.filter((each) => each.character === character && each.result === result).length;
    return { character, won: count('won'), lost: count('lost'), tied: count('tied') };
  });
}
