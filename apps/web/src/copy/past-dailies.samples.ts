import { dateWithYear, dayLabel, monthTitle } from './past-dailies';

export const samples: Record<string, string[]> = {
  dates: [monthTitle('2026-12'), dateWithYear('2026-12-20')],
  days: [undefined, { place: 1 }, { place: 3 }].map((result) => dayLabel('2026-12-20', result)),
};
