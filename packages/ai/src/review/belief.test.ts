import { applyAction, bidOdds, FACES, RULE_SETS, seededRandom } from '@liars-dice/rules';
import { expect, test } from 'vitest';
import { viewAfter } from '../../test/scripted-record';
import { policy } from '../bot/policy';
import { TIERS } from '../personas/tiers';
import { SCORER_VERSION } from '../scorer/shipped';
import { Belief, chanceItHolds } from './belief';
import { gradeMove } from './grade';

const against = (persona: object) => ({
  seats: [{ name: 'bot', persona }, { name: 'person' }],
  scorer: SCORER_VERSION,
});

const holds = (view, labels, bid) => chanceItHolds(bid, Belief.of(labels).rangesFor(view));

test('before any bid, the odds are those of the rules', () => {
  const view = viewAfter('classic', '13446 22456 33335:');
  for (const bid of [
    { quantity: 6, face: 4, wild: true },
    { quantity: 3, face: 1, wild: false },
  ] as const) {
    expect(holds(view, {}, bid)).toBeCloseTo(bidOdds(view.table, bid, view), 10);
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
  expect(holds(view, against(persona), view.table.bids[0])).toBeCloseTo(honest, 2);
});

test.each([
  ['a person', {}],
  ['a bot', against(TIERS.hard)],
  ['an unreadable persona', against({ version: 99 })],
])('a bid that no policy makes, from %s, is mild evidence', (_, labels) => {
  const view = viewAfter('classic', '22336 44456: 12x5');
  const bid = { quantity: 3, face: 5, wild: true } as const;
  const believed = holds(view, labels, bid);
  expect(believed).toBeGreaterThan(bidOdds(view.table, bid, view) + 0.05);
  expect(believed).toBeLessThan(0.85);
});

test.each([
  ['two straights', 'classic', '22336 23456: 3x2', 'challenge'],
  ['three seats', 'classic', '22336 44456 12355: 4x2 5x4', 'challenge'],
  ['an exact call', 'spot-on', '22336 44456 12355: 2x2 3x4', 'exact'],
] as const)("a call's risk agrees with the engine on dealt hands: %s", (_, rules, round, type) => {
  const view = viewAfter(rules, round);
  const { table, seat } = view;
  const ranges = Belief.of({}).rangesFor(view);
  const random = seededRandom('calls');
  const draw = ({ space, weights }) => {
    let left = random();
    return space.hands.find((_, hand) => {
      left -= weights[hand];
      return left < 0;
    });
  };
  const deals = 20_000;
  let losses = 0;
  for (let deal = 0; deal < deals; deal++) {
    const next = applyAction({ table, hands: ranges.map(draw) }, { type, seat });
    if (next.ok && next.match.table.lives[seat]! < table.lives[seat]!) losses++;
  }
  const { risk } = gradeMove(view, { type, seat }).played;
  expect(Math.abs(risk - losses / deals)).toBeLessThan(0.012);
});
