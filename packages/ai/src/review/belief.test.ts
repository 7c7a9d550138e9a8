import { project } from '@liars-dice/projection';
import {
  applyAction,
  bidOdds,
  FACES,
  RULE_SETS,
  replayRecord,
  seededRandom,
} from '@liars-dice/rules';
import { expect, test } from 'vitest';
import { scripted, viewAfter } from '../../test/scripted-record';
import { policy } from '../bot/policy';
import { TIERS } from '../personas/tiers';
import { SCORER_VERSION } from '../scorer/shipped';
import { Belief } from './belief';

const against = (persona: object) => ({
  seats: [{ name: 'bot', persona }, { name: 'person' }],
  scorer: SCORER_VERSION,
});

test('before any bid, the odds are those of the rules', () => {
  const view = viewAfter('classic', '13446 22456 33335:');
  for (const bid of [
    { quantity: 6, face: 4, wild: true },
    { quantity: 3, face: 1, wild: false },
  ] as const) {
    expect(new Belief(view, {}).holds(bid)).toBeCloseTo(bidOdds(view.table, bid, view), 10);
  }
});

test("a known bot's bid is read by Bayes' rule through its own policy", () => {
  const rules = { ...RULE_SETS['last-die'], dice: 1 };
  const persona = { ...TIERS.easy, temperature: 0.3 };
  const bidsOneFive = FACES.map(
    (face) =>
      policy(viewAfter(rules, `${face} 2:`), persona).find(
        ({ action }) => action.type === 'bid' && action.quantity === 1 && action.face === 5,
      )?.probability ?? 0,
  );
  const honest = (bidsOneFive[0]! + bidsOneFive[4]!) / bidsOneFive.reduce((a, b) => a + b);
  const view = viewAfter(rules, '3 2: 1x5');
  expect(honest).toBeGreaterThan(0.4);
  expect(new Belief(view, against(persona)).callLoses(view.table.bids[0]!)).toBeCloseTo(honest, 2);
});

test.each([
  ['a person', {}],
  ['a bot', against(TIERS.hard)],
  ['an unreadable persona', against({ version: 99 })],
])('a bid that no policy makes, from %s, is mild evidence', (_, labels) => {
  const view = viewAfter('classic', '22336 44456: 12x5');
  const bid = { quantity: 3, face: 5, wild: true } as const;
  const holds = new Belief(view, labels).holds(bid);
  expect(holds).toBeGreaterThan(bidOdds(view.table, bid, view) + 0.05);
  expect(holds).toBeLessThan(0.85);
});

test.each([
  ['two straights', '22336 23456: 3x2'],
  ['three seats', '22336 44456 12355: 4x2 5x4'],
])("a call's exact outcome agrees with the engine on dealt hands, with %s", (_, round) => {
  const { table, hands } = replayRecord(scripted('classic', round));
  const seat = table.turn;
  const belief = new Belief(project({ table, hands }, seat), {});
  const random = seededRandom('calls');
  const deals = 20_000;
  let losses = 0;
  for (let deal = 0; deal < deals; deal++) {
    const next = applyAction({ table, hands: belief.deal(random) }, { type: 'challenge', seat });
    if (next.ok && next.match.table.lives[seat] === 2) losses++;
  }
  expect(Math.abs(belief.callLoses(table.bids.at(-1)!) - losses / deals)).toBeLessThan(0.012);
});
