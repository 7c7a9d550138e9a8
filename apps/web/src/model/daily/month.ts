import { dateOfDay, dayNumber, isDate } from './calendar';

/** Months are written YYYY-MM, and the calendar goes back as far as day numbers do. */
export const FIRST_MONTH = '1970-01';
export const DAYS_IN_WEEK = 7;
const LONGEST_MONTH = 31;

export function monthOf(date: string): string {
  return date.slice(0, 7);
}

export function isPastDate(text: string, today: string): boolean {
  return isDate(text) && text >= FIRST_MONTH && text < today;
}

/** The month that an address asks for if it has any table, or else today's. */
export function monthToShow(asked: string | undefined, today: string): string {
  return asked && isPastDate(`${asked}-01`, today) ? asked : monthOf(today);
}

export function monthAfter(month: string, months: number): string {
  const first = new Date(`${month}-01T00:00:00Z`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return monthOf(first.toISOString());
}

export function datesIn(month: string): string[] {
  const first = dayNumber(`${month}-01`);
  return Array.from({ length: LONGEST_MONTH }, (_, index) => dateOfDay(first + index)).filter(
    (date) => monthOf(date) === month,
  );
}

/** 1 for Monday to 7 for Sunday. */
export function weekdayOf(date: string): number {
  return new Date(`${date}T00:00:00Z`).getUTCDay() || DAYS_IN_WEEK;
}
