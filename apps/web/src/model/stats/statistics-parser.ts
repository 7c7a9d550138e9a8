import { FACES, parseRecord, replayRecord } from '@liars-dice/rules';
import * as v from 'valibot';
import { isDate } from '../daily/calendar';
import {
  CHARACTER_IDS,
  matchOptionsSchema,
  seriesIdSchema,
  TABLE_SIZES,
  TIER_IDS,
} from '../match/match-options';
import { NEWER_RELEASE, rulesSchema } from '../match/rules';
import { ROUND_MARKS } from './outcome';
import {
  MEETING_RESULTS,
  mergeStatistics,
  NO_STATISTICS,
  RECENT_LIMIT,
  STATISTICS_FORMAT,
  STATISTICS_VERSION,
  type Statistics,
} from './statistics';

/** More than a browser will store, so every real export is under it. */
export const FILE_LIMIT_MB = 10;
export const FILE_LIMIT = FILE_LIMIT_MB * 1_000_000;

export type StatisticsProblem =
  | {
      readonly code:
        | 'too-large'
        | 'empty'
        | 'not-json'
        | 'not-statistics'
        | 'match-record'
        | 'newer-version';
    }
  | { readonly code: 'bad-field'; readonly field: string }
  | { readonly code: 'bad-record'; readonly field: string; readonly cause: string };

export type StatisticsResult =
  | { readonly ok: true; readonly statistics: Statistics }
  | { readonly ok: false; readonly problem: StatisticsProblem };

/** Far more than any match deals. */
const MOST_OF_A_FACE = 10_000;
const LAST_TIME = Date.UTC(9999, 0);

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const tally = whole(0, 1_000_000);
const id = v.pipe(v.string(), v.nonEmpty());
const finishedAt = whole(0, LAST_TIME);
const standing = { finishedAt, players: v.picklist(TABLE_SIZES), place: whole(1, 6) };

const meetingSchema = v.object({
  character: v.picklist(CHARACTER_IDS),
  result: v.picklist(MEETING_RESULTS),
});

const resultSchema = v.pipe(
  v.object({
    id,
    ...standing,
    rules: rulesSchema,
    tier: v.picklist(TIER_IDS),
    bids: tally,
    bluffs: tally,
    challenged: tally,
    caught: tally,
    calls: tally,
    rightCalls: tally,
    rivals: v.exactOptional(v.pipe(v.array(meetingSchema), v.maxLength(5))),
    faces: v.exactOptional(v.pipe(v.array(whole(0, MOST_OF_A_FACE)), v.length(FACES.length))),
    series: v.exactOptional(seriesIdSchema),
    accuracy: v.exactOptional(v.nullable(whole(0, 100))),
  }),
  v.forward(
    v.check((result) => result.place <= result.players),
    ['place'],
  ),
  v.forward(
    v.check((result) => result.bluffs <= result.bids),
    ['bluffs'],
  ),
  v.forward(
    v.check((result) => result.caught <= result.challenged),
    ['caught'],
  ),
  v.forward(
    v.check((result) => result.rightCalls <= result.calls),
    ['rightCalls'],
  ),
);

const dailySchema = v.pipe(
  v.object({
    date: v.pipe(v.string(), v.check(isDate)),
    ...standing,
    marks: v.array(v.picklist(ROUND_MARKS)),
  }),
  v.forward(
    v.check((daily) => daily.place <= daily.players),
    ['place'],
  ),
);

const recordSchema = v.pipe(
  v.looseObject({}),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const parsed = parseRecord(dataset.value);
    if (parsed.ok) return parsed.record;
    const { code, message, unknownRule } = parsed.error;
    addIssue({ message: unknownRule || code === 'record-newer-version' ? NEWER_RELEASE : message });
    return NEVER;
  }),
  v.check((record) => replayRecord(record).table.phase === 'over'),
);

const matchSchema = v.pipe(
  v.object({ id, options: matchOptionsSchema, record: recordSchema, finishedAt }),
  v.forward(
    v.check(({ options, record }) => options.seats.length === record.players),
    ['record'],
  ),
);

const statisticsSchema = v.object({
  // Version 2 only allows more, so version 1 reads as it is.
  version: v.picklist([1, STATISTICS_VERSION]),
  results: v.array(resultSchema),
  dailies: v.array(dailySchema),
  recent: v.pipe(v.array(v.unknown()), v.maxLength(RECENT_LIMIT), v.array(matchSchema)),
});

const headerSchema = v.object({ format: v.string(), version: v.optional(v.unknown()) });

function refuse(problem: StatisticsProblem): StatisticsResult {
  return { ok: false, problem };
}

/** The problem that a schema's issue stands for, in the field `within` if one is given. */
export function problemOf(issue: v.BaseIssue<unknown>, within?: string): StatisticsProblem {
  if (issue.message === NEWER_RELEASE) return { code: 'newer-version' };
  const field = [within, v.getDotPath(issue)].filter(Boolean).join('.');
  return issue.type === 'raw_transform'
    ? { code: 'bad-record', field, cause: issue.message }
    : { code: 'bad-field', field };
}

function parseValue(value: unknown): StatisticsResult {
  if (!v.is(headerSchema, value)) return refuse({ code: 'not-statistics' });
  if (value.format !== STATISTICS_FORMAT) {
    return refuse({
      code: value.format === 'liars-dice-match' ? 'match-record' : 'not-statistics',
    });
  }
  if (typeof value.version === 'number' && value.version > STATISTICS_VERSION)
    return refuse({ code: 'newer-version' });
  const parsed = v.safeParse(statisticsSchema, value, { abortEarly: true });
  if (parsed.success)
    return { ok: true, statistics: mergeStatistics(parsed.output, NO_STATISTICS) };
  return refuse(problemOf(parsed.issues[0]));
}

/** Reads an export, or what is in storage, which is the same text. Never throws. */
export function parseStatistics(text: string): StatisticsResult {
  if (text.length > FILE_LIMIT) return refuse({ code: 'too-large' });
  // trim() also drops a byte order mark.
  const json = text.trim();
  if (json === '') return refuse({ code: 'empty' });
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return refuse({ code: json.startsWith('{') ? 'not-json' : 'not-statistics' });
  }
  return parseValue(value);
}
