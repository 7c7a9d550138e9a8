import type { DailyResult } from '../model/stats/statistics';
import { longDate } from './daily';
import { ordinal } from './stats';

export const PAST_DAILIES = {
  title: 'Past tables',
  about: 'Open any earlier day for practice. Your streak stays as it is.',
  earlier: 'Earlier month',
  later: 'Later month',
  pageTitle: 'A past table',
  practice: 'The same rivals, rules and dice as on the day. Practice leaves your streak alone.',
  practise: 'Play it for practice',
  unfinished: 'You began this table and did not finish. It still counts for its own day.',
  finish: 'Finish this table',
};

export const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

export function monthTitle(month: string): string {
  const parts = { month: 'long', year: 'numeric', timeZone: 'UTC' } as const;
  return new Date(`${month}-01T00:00:00Z`).toLocaleDateString('en-GB', parts);
}

export function dateWithYear(date: string): string {
  return `${longDate(date)} ${date.slice(0, 4)}`;
}

export function dayLabel(date: string, result: Pick<DailyResult, 'place'> | undefined): string {
  if (!result) return `${longDate(date)}: not played`;
  return `${longDate(date)}: ${result.place === 1 ? 'won' : `came ${ordinal(result.place)}`}`;
}
