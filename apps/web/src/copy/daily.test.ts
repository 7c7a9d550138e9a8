import { expect, test } from 'vitest';
import { dailyMessage } from './daily';

test('the shared result is a small grid and a sentence', () => {
  const marks = ['won', 'lost', 'watched', 'watched', 'lost', 'won', 'lost'] as const;
  const result = { date: '2026-12-25', finishedAt: 0, place: 2, players: 3, marks: [...marks] };
  expect(dailyMessage(result, 4, 'link').split('\n')).toEqual([
    "Liar's Dice daily table, 2026-12-25",
    '🟢❌⬜⬜❌🟢',
    '❌',
    'I came 2nd of 3 and lasted 7 rounds. That makes 4 days in a row.',
    'link',
  ]);
});
