import { tendencies } from '@liars-dice/ai/review';
import type { MatchRecord } from '@liars-dice/rules';
import { dailyDateOf } from '../daily/daily-table';
import { castOf, type FinishedMatch, TIER_IDS } from '../match/match-options';
import { detailsOf } from './match-details';
import { outcomeOf } from './outcome';
import { type Habits, NO_STATISTICS, type Statistics } from './statistics';

function habitsOf(record: MatchRecord, seat: number): Habits {
  const { bids, bluffs, challenged, caught, calls, rightCalls } = tendencies(record, seat);
  return { bids, bluffs, challenged, caught, calls, rightCalls };
}

/**
 * What one match adds. With several people there is no "you", and a bot from a file has no
 * difficulty, so those matches are only kept for review.
 */
export function statisticsOf(match: FinishedMatch): Statistics {
  const { id, finishedAt, options, record } = match;
  const { you } = castOf(options.seats);
  const tier = TIER_IDS.findLast((each) =>
    options.seats.some((seat) => seat.kind === 'bot' && seat.tier === each),
  );
  const outcome = you === null ? undefined : outcomeOf(record, you);
  if (options.seats.some(({ kind }) => kind === 'persona')) {
    // The record's labels hold each persona, which may be large.
    const seats = options.seats.map((seat) =>
      seat.kind === 'persona' ? { kind: seat.kind, name: seat.name } : seat,
    );
    return { ...NO_STATISTICS, recent: [{ ...match, options: { ...options, seats } }] };
  }
  if (you === null || !tier || !outcome) return { ...NO_STATISTICS, recent: [match] };
  const { place, players, marks } = outcome;
  const date = dailyDateOf(options);
  return {
    results: [
      {
        id,
        finishedAt,
        players,
        place,
        rules: options.rules,
        tier,
        ...habitsOf(record, you),
        ...detailsOf(match, you),
      },
    ],
    dailies: date ? [{ date, finishedAt, players, place, marks }] : [],
    recent: [match],
  };
}
