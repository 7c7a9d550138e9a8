import { type Host, resumeHost } from '@liars-dice/projection';
import {
  createMatch,
  createRecord,
  type Face,
  legalBids,
  RULE_SET_NAMES,
  type RuleSetName,
} from '@liars-dice/rules';
import fc from 'fast-check';
import { renderToString } from 'preact-render-to-string';
import { beforeAll, expect, test, vi } from 'vitest';
import { bot, person } from '../../../e2e/scripted-save';
import { CHARACTER_IDS } from '../../model/match/match-options';
import { createSession } from '../../model/session/match-session';
import { changeSettings } from '../../model/settings/settings';
import { PlayScreen } from './PlayScreen';

const SEEDED = { seed: Number(process.env.PROPERTY_SEED ?? 1), numRuns: 30 };

interface Twins {
  rules: RuleSetName;
  mine: Face[];
  /** Each rival's hand in the one match and in the other. */
  rivals: [Face[], Face[]][];
  /** Which of the cheapest raises is made at each turn. */
  raises: number[];
}

const hand = fc.array(fc.constantFrom<Face>(1, 2, 3, 4, 5, 6), { minLength: 5, maxLength: 5 });
const twins: fc.Arbitrary<Twins> = fc.record({
  rules: fc.constantFrom(...RULE_SET_NAMES),
  mine: hand,
  rivals: fc.array(fc.tuple(hand, hand), { minLength: 1, maxLength: 5 }),
  raises: fc.array(fc.nat(5), { maxLength: 6 }),
});

/** The whole screen's markup after each bid of a round, through the real session. */
function screens(
  { rules, mine, rivals, raises }: Twins,
  twin: 0 | 1,
  wrap = (host: Host) => host,
): string[] {
  const seats = [person('Sam'), ...CHARACTER_IDS.slice(0, rivals.length).map(bot)];
  const blank = createRecord(createMatch({ rules, players: seats.length }));
  const hands = [mine, ...rivals.map((pair) => pair[twin])];
  const seed = `twin ${twin}`;
  const host = resumeHost({ ...blank, actions: [{ type: 'roll', hands }] }, seed);
  const draw = () =>
    renderToString(
      <PlayScreen
        session={createSession(wrap(host), { id: seed, options: { rules, seats, seed } }, () => {})}
      />,
    );
  return [
    draw(),
    ...raises.map((raise) => {
      const seat = host.table().turn;
      const bid = legalBids(host.table())[raise];
      if (bid) host.play(seat, { type: 'bid', seat, ...bid });
      return draw();
    }),
  ];
}

function checkTwins(wrap?: (host: Host) => Host) {
  return fc.check(
    fc.property(twins, (pair) => screens(pair, 0, wrap).join() === screens(pair, 1, wrap).join()),
    { ...SEEDED, endOnFailure: true },
  );
}

beforeAll(async () => {
  changeSettings({ coach: true });
  const example: Twins = {
    rules: 'classic',
    mine: [1, 2, 2, 4, 6],
    rivals: [
      [
        [3, 3, 3, 3, 5],
        [3, 3, 3, 3, 5],
      ],
    ],
    raises: [],
  };
  // The coach loads lazily, and its odds are the likeliest place for a leak.
  await vi.waitFor(() => expect(screens(example, 0)[0]).toContain('class="coach'), {
    timeout: 60_000,
  });
  expect(screens(example, 0)[0]).toContain('aria-label="Die showing 6"');
});

test('the screen is the same, byte for byte, whatever the rivals hold', () => {
  expect(checkTwins().counterexample).toBeNull();
});

test("the same check fails on a view that leaks one of a rival's dice", () => {
  const leaky = (host: Host): Host => ({
    ...host,
    view: (seat) => ({
      ...host.view(seat),
      hand: [...host.view(seat).hand.slice(1), host.view(1).hand[0]!],
    }),
  });
  const { failed, errorInstance } = checkTwins(leaky);
  expect(failed).toBe(true);
  expect(String(errorInstance)).toContain('returning false');
});
