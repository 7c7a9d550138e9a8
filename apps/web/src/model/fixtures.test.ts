import { expect, test } from 'vitest';
import { parseChallenge } from './links/challenge-link';
import challenge from './links/fixtures/challenge-v1.txt?raw';
import replay from './links/fixtures/replay-v1.txt?raw';
import { parseReplay } from './links/replay-link';
import exported from './stats/fixtures/statistics-v1.json?raw';
import { totalsOf } from './stats/statistics';
import { parseStatistics } from './stats/statistics-parser';

// The game made all three from one sitting, so the export's newest match is the one in both links.
const { options, record } = JSON.parse(exported).recent[0];
const codeIn = (fragment: string) => fragment.trim().split('/')[2]!;

test('a version 1 challenge link opens', () => {
  expect(parseChallenge(codeIn(challenge), 'Lucky')).toEqual({
    ok: true,
    value: { ...options, opener: record.opener },
  });
});

test('a version 1 replay link opens', () => {
  expect(parseReplay(codeIn(replay))).toMatchObject({
    ok: true,
    value: { options, record: { actions: record.actions } },
  });
});

test('a version 1 statistics export opens', () => {
  const parsed = parseStatistics(exported);
  if (!parsed.ok) throw new Error(parsed.problem.code);
  const { results, dailies, recent } = parsed.statistics;
  expect(totalsOf(results)).toMatchObject({
    played: 2,
    won: 0,
    bids: 6,
    bluffs: 2,
    calls: 13,
    rightCalls: 7,
  });
  expect(dailies).toMatchObject([{ date: '2026-12-25', place: 2, players: 3 }]);
  expect(recent.map((match) => match.record.players)).toEqual([6, 3]);
});
