import { expect, test } from 'vitest';
import { datesIn, isPastDate, monthAfter, monthToShow, weekdayOf } from './month';

const TODAY = '2027-03-01';

test('a month has its own days, in a leap year too', () => {
  expect(
    ['2027-02', '2028-02', '2027-04', '2026-12'].map((month) => datesIn(month).length),
  ).toEqual([28, 29, 30, 31]);
  expect(['2027-02-28', '2027-03-01'].map(weekdayOf)).toEqual([7, 1]);
  expect([monthAfter('2027-01', -1), monthAfter('2026-12', 1)]).toEqual(['2026-12', '2027-01']);
});

test('only real, earlier dates have a past table', () => {
  const dates = [
    '2027-02-28',
    '1970-01-01',
    TODAY,
    '2027-03-02',
    '2027-02-29',
    '1969-12-31',
    'x',
    '',
  ];
  expect(dates.filter((date) => isPastDate(date, TODAY))).toEqual(['2027-02-28', '1970-01-01']);
});

test.each([undefined, '2027-03', '2027-04', '2026-13', '2026-1', '0001-01', 'soon'])(
  "an address that asks for %s shows today's month",
  (asked) => expect(monthToShow(asked, TODAY)).toBe('2027-03'),
);
