import { FACES, placings, replayRecord } from '@liars-dice/rules';
import { kindOf, MATCH_KINDS } from '../match/match-kinds';
import type { FinishedMatch } from '../match/match-options';
import type { MatchResult, Meeting } from './statistics';

function meetingsOf({ options, record }: FinishedMatch, you: number): Meeting[] {
  // A seat that is still in will finish above everyone who is out.
  const places = placings(replayRecord(record).table).map((place) => place ?? 0);
  return options.seats.flatMap((player, seat): Meeting[] => {
    if (player.kind !== 'bot') return [];
    const lead = (places[seat] ?? 0) - (places[you] ?? 0);
    return [{ character: player.character, result: lead > 0 ? 'won' : lead < 0 ? 'lost' : 'tied' }];
  });
}

function facesRolled({ record }: FinishedMatch, you: number): number[] {
  const dice = record.actions.flatMap((action) =>
    action.type === 'roll' ? (action.hands[you] ?? []) : [],
  );
  return FACES.map((face) => dice.filter((die) => die === face).length);
}

/** What a result keeps of a match that is over for the player, once its record has gone. */
export function detailsOf(
  match: FinishedMatch,
  you: number,
): Pick<MatchResult, 'rivals' | 'faces' | 'series'> {
  const { series } = match.options;
  return {
    rivals: meetingsOf(match, you),
    ...(MATCH_KINDS[kindOf(match.options)].hasFreshDice && { faces: facesRolled(match, you) }),
    ...(series && { series }),
  };
}
