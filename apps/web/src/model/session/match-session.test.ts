import { type Memory, personaAgent, personaFor, remember, TIERS } from '@liars-dice/ai';
import { createHost, playMatch, type SeatView } from '@liars-dice/projection';
import { legalMoves } from '@liars-dice/rules';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { bot, person } from '../../../e2e/scripted-save';
import type { Player } from '../match/match-options';
import { createSession } from './match-session';
import { restoreSave } from './restore-save';
import { formatSave, type Save } from './save-format';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function open(seats: Player[], opener = 0) {
  const host = createHost({ rules: 'classic', players: seats.length, seed: 'seed', opener });
  host.roll();
  const saves: Save[] = [];
  const session = createSession(
    host,
    { id: 'id', options: { rules: 'classic', seats, seed: 'seed' } },
    (save) => saves.push(save),
  );
  session.setOnScreen(true);
  return { host, session, saves, scene: () => session.scene.value };
}

const opening = { type: 'bid', seat: 0, quantity: 4, face: 2 } as const;

test('a repeated step is one action, saved once', () => {
  const { session, saves, scene } = open([person('Sam'), bot('rosa')]);
  session.play(opening);
  session.play(opening);
  session.play({ type: 'challenge', seat: 0 });
  session.nextRound();
  expect(scene().table.bids).toHaveLength(1);
  expect(saves).toHaveLength(2);
});

test("the screen cannot play a bot's move, nor skip while a person is in", () => {
  const { session, scene } = open([person('Sam'), bot('rosa')], 1);
  session.play({ ...opening, seat: 1 });
  session.skipToResult();
  expect(scene().table).toMatchObject({ round: 1, bids: [] });
});

test('a bot makes no move once the session is closed, or while the table is off screen', async () => {
  const [closed, hidden] = [
    open([person('Sam'), bot('rosa')], 1),
    open([person('Sam'), bot('rosa')], 1),
  ];
  closed.session.close();
  hidden.session.setOnScreen(false);
  await vi.runAllTimersAsync();
  expect([closed.host.table().bids, hidden.host.table().bids]).toEqual([[], []]);
  hidden.session.setOnScreen(true);
  await vi.runAllTimersAsync();
  expect(hidden.host.table().bids).toHaveLength(1);
});

test('a bot from a file takes its turn', async () => {
  const file = { kind: 'persona', name: 'Mine', persona: personaFor('una', 'easy') } as const;
  const { scene } = open([person('Sam'), file], 1);
  await vi.runAllTimersAsync();
  expect(scene().table.bids).toMatchObject([{ seat: 1 }]);
});

test('a reload changes no move of a bot', async () => {
  const { host, saves } = open([person('Sam'), bot('rosa'), bot('bolt'), bot('una')], 1);
  const restored = restoreSave(formatSave(saves[0]!, 'tab'));
  if (!restored.ok) throw new Error(restored.problem);
  createSession(restored.host, restored.save, () => {}).setOnScreen(true);
  await vi.runAllTimersAsync();
  expect(host.snapshot().record.actions.length).toBeGreaterThan(2);
  expect(restored.host.snapshot()).toEqual(host.snapshot());
});

test('with several people, a hand is given out only between its confirmation and its move', () => {
  const { host, session, scene } = open([person('Ana'), bot('rosa'), person('Ben')]);
  session.play(opening);
  expect(scene()).toMatchObject({ stage: 'handoff', hand: [], table: { bids: [] } });
  session.uncover();
  expect(scene()).toMatchObject({ stage: 'bidding', hand: host.view(0).hand });
  session.play(opening);
  session.uncover();
  expect(scene()).toMatchObject({ stage: 'bidding', hand: [], table: { turn: 1 } });
});

test('bots play by the memory in the save, so a reload changes no move, and the record says what it was', async () => {
  // Someone who always makes the smallest raise, whatever they hold, is soon known.
  const raiser = { move: ({ table }: SeatView) => legalMoves(table)[0]! };
  const house = { ...bot('house'), tier: 'hard' } as const;
  let memory: Memory | undefined;
  for (const seed of 'abcdef') {
    const host = createHost({ rules: 'classic', players: 2, seed });
    await playMatch(host, [raiser, personaAgent(TIERS.hard)]);
    memory = remember(memory, host.record(), 0);
  }

  async function playOut(sam: Player, reloads: boolean) {
    let { session, saves } = open([sam, house]);
    while (!session.scene.value.finished) {
      const { stage, table } = session.scene.value;
      if (stage === 'reveal') session.nextRound();
      else session.play(legalMoves(table)[0]!);
      if (reloads) {
        session.close();
        const restored = restoreSave(formatSave(saves.at(-1)!, 'tab'));
        if (!restored.ok) throw new Error(restored.problem);
        session = createSession(restored.host, restored.save, (save) => saves.push(save));
        session.setOnScreen(true);
      }
      await vi.runAllTimersAsync();
    }
    return session.scene.value.finished.record;
  }

  const known = await playOut({ ...person('Sam'), memory }, false);
  expect(known.seats?.[0]).toEqual({ name: 'Sam', memory });
  expect(await playOut({ ...person('Sam'), memory }, true)).toEqual(known);
  expect((await playOut(person('Sam'), false)).actions).not.toEqual(known.actions);
});
