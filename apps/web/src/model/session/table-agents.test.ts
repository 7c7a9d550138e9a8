import { createHost, playMatch } from '@liars-dice/projection';
import { afterEach, expect, test, vi } from 'vitest';
import { dismissNotice, notices } from '../../platform/notices';
import { neverStalling } from './table-agents';

afterEach(() => dismissNotice('bot-failed'));

test.each([
  ['throws', () => JSON.parse('{')],
  ['rejects', () => Promise.reject(new Error('No move'))],
  ['bids too much', ({ seat }) => ({ type: 'bid', seat, quantity: 99, face: 2 })],
  ["plays another's seat", ({ seat }) => ({ type: 'bid', seat: 1 - seat, quantity: 5, face: 2 })],
  ['gives nothing', () => undefined],
])('a bot that %s is played for, and the player is told', async (_, move) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const host = createHost({ rules: 'classic', players: 2, seed: 'seed' });
  const agent = neverStalling({ move });
  expect(await playMatch(host, [agent, agent])).toMatchObject({ ok: true });
  expect(notices.value.map(({ id }) => id)).toEqual(['bot-failed']);
});
