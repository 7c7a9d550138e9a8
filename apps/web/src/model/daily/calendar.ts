const DAY_MS = 86_400_000;

/** The calendar date where the player is, as YYYY-MM-DD. */
export function localDate(now: Date = new Date()): string {
  return dateOfDay(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);
}

/** Days since 1970. Dates are counted in UTC, where no clock change makes a day long or short. */
export function dayNumber(date: string): number {
  return Date.parse(`${date}T00:00:00Z`) / DAY_MS;
}

export function dateOfDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  const day = dayNumber(text);
  return Number.isInteger(day) && dateOfDay(day) === text;
}

export interface Streaks {
  readonly current: number;
  readonly best: number;
  /** The dates of the current streak. */
  readonly dates: readonly string[];
}

/** Flying west can put the calendar back by this many days, leaving results that lie ahead. */
const MOST_DAYS_AHEAD = 2;

/** Runs of days in a row. The current one stays alive until today is over. */
export function streaks(dates: readonly string[], today: string): Streaks {
  const runs: number[][] = [];
  for (const day of [...new Set(dates.map(dayNumber))].sort((a, b) => a - b)) {
    if (runs.at(-1)?.at(-1) === day - 1) runs.at(-1)?.push(day);
    else runs.push([day]);
  }
  runs.sort((a, b) => b.length - a.length);
  const now = dayNumber(today);
  const live = runs.find((run) =>
    run.some((day) => day >= now - 1 && day <= now + MOST_DAYS_AHEAD),
  );
  return {
    current: live?.length ?? 0,
    best: runs[0]?.length ?? 0,
    dates: live?.map(dateOfDay) ?? [],
  };
}
