import { afterEach, expect, test, vi } from 'vitest';
import { dateOfDay, dayNumber, isDate, localDate, streaks } from './calendar';
import { dailyDateOf, dailyTable } from './daily-table';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['America/New_York', '2026-03-08T04:59:59Z', '2026-03-07'],
  ['America/New_York', '2026-03-09T03:59:59Z', '2026-03-08'],
  ['America/New_York', '2026-03-09T04:00:00Z', '2026-03-09'],
  ['America/New_York', '2026-11-02T04:59:59Z', '2026-11-01'],
  ['America/Santiago', '2026-09-06T04:00:00Z', '2026-09-06'],
  ['Pacific/Kiritimati', '2026-12-31T10:00:00Z', '2027-01-01'],
  ['Pacific/Pago_Pago', '2026-12-31T10:00:00Z', '2026-12-30'],
])('in %s at %s the date is %s, with the table that everyone else has', (zone, moment, date) => {
  const elsewhere = dailyTable(date, 'Sam');
  vi.stubEnv('TZ', zone);
  expect(localDate(new Date(moment))).toBe(date);
  expect(dailyTable(date, 'Sam')).toEqual(elsewhere);
});

test.each([
  [[], '2026-03-09', 0, 0],
  [['2026-03-07', '2026-03-08', '2026-03-09'], '2026-03-09', 3, 3],
  [['2026-03-07', '2026-03-08', '2026-03-09'], '2026-03-08', 3, 3],
  [['2026-03-09'], '2026-03-07', 1, 1],
  [['2026-10-31', '2026-11-01'], '2026-11-02', 2, 2],
  [['2026-10-31', '2026-11-01'], '2026-11-03', 0, 2],
  [['2028-03-01', '2027-12-31', '2028-02-28', '2028-02-29', '2028-01-01'], '2028-01-01', 2, 3],
])('playing on %j, the streak on %s is %i and the best is %i', (dates, today, current, best) => {
  vi.stubEnv('TZ', 'America/New_York');
  expect(streaks(dates, today)).toMatchObject({ current, best });
});

test('the tables of these dates never change', () => {
  const tables = ['2026-12-25', '2026-12-26', '2026-12-27', '2031-07-01'].map((date) => {
    const { rules, seats, opener, seed } = dailyTable(date, 'Sam');
    const cast = seats.map((seat) =>
      seat.kind === 'bot' ? `${seat.character}:${seat.tier}` : 'person',
    );
    return [seed, rules, ...cast, opener].join(' ');
  });
  expect(tables).toMatchInlineSnapshot(`
    [
      "daily:2026-12-25 wilds person flint:medium rosa:medium 2",
      "daily:2026-12-26 last-die person flint:hard 0",
      "daily:2026-12-27 classic person bolt:hard flint:hard morgan:hard 3",
      "daily:2031-07-01 classic person rosa:medium una:medium 0",
    ]
  `);
});

test('a month has every rule set and table size, and each table knows its date', () => {
  const dates = Array.from({ length: 31 }, (_, day) => dateOfDay(dayNumber('2027-01-01') + day));
  const tables = dates.map((date) => dailyTable(date, 'Sam'));
  expect(tables.map(dailyDateOf)).toEqual(dates);
  expect(new Set(tables.map(({ rules }) => rules)).size).toBe(3);
  expect(new Set(tables.map(({ seats }) => seats.length))).toEqual(new Set([2, 3, 4]));
});

test('only real dates are dates', () => {
  expect(['2028-02-29', '2027-02-29', '2027-2-1', '', 'soon'].map(isDate)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});
