import type { Tendencies } from '@liars-dice/ai/review';
import type { Character, FinishedMatch, Tier } from '../match/match-options';
import type { Rules } from '../match/rules';
import type { Outcome } from './outcome';

export const STATISTICS_FORMAT = 'liars-dice-statistics';
export const STATISTICS_VERSION = 2;
export const RECENT_LIMIT = 20;
const LABEL_CHARACTERS_LIMIT = 1_500_000;

/** Listed by name, since they are stored: a new tendency must not join the format unnoticed. */
export type Habits = Pick<
  Tendencies,
  'bids' | 'bluffs' | 'challenged' | 'caught' | 'calls' | 'rightCalls'
>;

export const MEETING_RESULTS = ['won', 'lost', 'tied'] as const;

/** Whether the player finished above a character, below them, or went out with them. */
export interface Meeting {
  readonly character: Character;
  readonly result: (typeof MEETING_RESULTS)[number];
}

/** One person's match against bots. Totals are summed from these, so an import can merge by id. */
export interface MatchResult extends Habits {
  readonly id: string;
  readonly finishedAt: number;
  readonly rules: Rules;
  readonly tier: Tier;
  readonly players: number;
  readonly place: number;
  /** Version 1 has none of the rest. */
  readonly rivals?: readonly Meeting[];
  /** How many 1s to 6s the player was dealt, unless the dice may have been seen before. */
  readonly faces?: readonly number[];
  /** Its series on the ladder. */
  readonly series?: string;
  /** Worked out after the match. Null if the player made no decision. */
  readonly accuracy?: number | null;
}

export interface DailyResult extends Outcome {
  readonly date: string;
  readonly finishedAt: number;
}

/** Each list is newest first. */
export interface Statistics {
  readonly results: readonly MatchResult[];
  readonly dailies: readonly DailyResult[];
  readonly recent: readonly FinishedMatch[];
}

export const NO_STATISTICS: Statistics = { results: [], dailies: [], recent: [] };

/** Where two entries share a key, the one finished first stands, with any field that it lacked. */
function union<T extends { readonly finishedAt: number }>(
  entries: T[],
  keyOf: (entry: T) => string,
): T[] {
  const first = new Map<string, T>();
  for (const entry of entries.sort((a, b) => a.finishedAt - b.finishedAt)) {
    const standing = first.get(keyOf(entry));
    first.set(keyOf(entry), { ...entry, ...standing });
  }
  return [...first.values()].sort((a, b) => b.finishedAt - a.finishedAt);
}

/** Personas with networks of their own must not fill the storage that the whole record needs. */
function withinRoom(matches: readonly FinishedMatch[]): FinishedMatch[] {
  let room = LABEL_CHARACTERS_LIMIT;
  return matches
    .filter(({ record }) => {
      const size = JSON.stringify(record.seats ?? []).length;
      if (size > room) return false;
      room -= size;
      return true;
    })
    .slice(0, RECENT_LIMIT);
}

/** Everything in either, with nothing counted twice. */
export function mergeStatistics(a: Statistics, b: Statistics): Statistics {
  return {
    results: union([...a.results, ...b.results], ({ id }) => id),
    dailies: union([...a.dailies, ...b.dailies], ({ date }) => date),
    recent: withinRoom(union([...a.recent, ...b.recent], ({ id }) => id)),
  };
}

/** `parts` are what an export carries beside the record. */
export function formatStatistics(statistics: Statistics, parts: object = {}): string {
  return `${JSON.stringify({ format: STATISTICS_FORMAT, version: STATISTICS_VERSION, ...statistics, ...parts })}\n`;
}

export interface Totals extends Habits {
  readonly played: number;
  readonly won: number;
}

export function totalsOf(results: readonly MatchResult[]): Totals {
  const sum = (habit: keyof Habits): number =>
    results.reduce((total, result) => total + result[habit], 0);
  return {
    played: results.length,
    won: results.filter(({ place }) => place === 1).length,
    bids: sum('bids'),
    bluffs: sum('bluffs'),
    challenged: sum('challenged'),
    caught: sum('caught'),
    calls: sum('calls'),
    rightCalls: sum('rightCalls'),
  };
}
