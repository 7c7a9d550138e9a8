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
}

/** Runs of days in a row. The current one stays alive until today is over. */
export function streaks(dates: readonly string[], today: string): Streaks {
  const days = new Set(dates.map(dayNumber));
  function runEndingOn(last: number): number {
    let length = 0;
    while (days.has(last - length)) length++;
    return length;
  }
  const ends = [...days].filter((day) => !days.has(day + 1));
  return {
    current: runEndingOn(dayNumber(today)) || runEndingOn(dayNumber(today) - 1),
    best: ends.reduce((best, end) => Math.max(best, runEndingOn(end)), 0),
  };
}
