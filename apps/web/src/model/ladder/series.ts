import { type MatchOptions, randomToken } from '../match/match-options';
import { nameSeats } from '../match/name-seats';
import type { Rules } from '../match/rules';
import type { MatchResult } from '../stats/statistics';
import { type Opponent, winsNeeded } from './rungs';

export const LADDER_TAG = 'ladder';

/** Heads-up matches against one opponent, under one set of rules. */
export interface Series {
  readonly id: string;
  readonly opponent: Opponent;
  readonly rules: Rules;
  readonly won: number;
  readonly lost: number;
}

export type SeriesState = 'playing' | 'won' | 'lost';

/** One that was played on with two devices may have enough of both. The crown then stands. */
export function stateOf({ opponent, won, lost }: Series): SeriesState {
  if (won >= winsNeeded(opponent)) return 'won';
  return lost >= winsNeeded(opponent) ? 'lost' : 'playing';
}

export function newSeries(opponent: Opponent, rules: Rules): Series {
  return { id: randomToken(), opponent, rules, won: 0, lost: 0 };
}

/** The series that a match belongs to, as it stood before any result. */
function seriesBegunBy({ series: id, seats, rules }: MatchOptions): Series | undefined {
  const rival = seats.find((seat) => seat.kind === 'bot');
  if (!id || !rival) return undefined;
  return { id, opponent: { character: rival.character, tier: rival.tier }, rules, won: 0, lost: 0 };
}

/**
 * Every series, the one last played first. They are summed from the results and stored nowhere
 * else, so whatever keeps or merges the record does the same for the ladder.
 */
export function allSeries(results: readonly MatchResult[], inProgress?: MatchOptions): Series[] {
  const begun = inProgress && seriesBegunBy(inProgress);
  const byId = new Map<string, Series>(begun ? [[begun.id, begun]] : []);
  for (const { series: id, rivals: [rival] = [], tier, rules, place } of results) {
    if (!id || !rival) continue;
    const opponent = { character: rival.character, tier };
    const series = byId.get(id) ?? { id, opponent, rules, won: 0, lost: 0 };
    const side = place === 1 ? 'won' : 'lost';
    byId.set(id, { ...series, [side]: series[side] + 1 });
  }
  return [...byId.values()];
}

export function nextMatchOf({ id, opponent, rules }: Series, nickname: string): MatchOptions {
  return {
    rules,
    seats: nameSeats([{ kind: 'person' }, { kind: 'bot', ...opponent }], nickname),
    seed: randomToken(),
    tag: LADDER_TAG,
    series: id,
  };
}
