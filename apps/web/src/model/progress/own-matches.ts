import { castOf, type FinishedMatch } from '../match/match-options';

/** A match that the player had to themselves, and their seat in it. */
export interface OwnMatch extends FinishedMatch {
  readonly seat: number;
}

export function ownMatches(matches: readonly FinishedMatch[]): OwnMatch[] {
  return matches.flatMap((match) => {
    const seat = castOf(match.options.seats).you;
    return seat === null ? [] : [{ ...match, seat }];
  });
}
