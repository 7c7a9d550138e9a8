import { createHost, playMatch, project } from '@liars-dice/projection';
import {
  bidOdds,
  handContribution,
  legalBids,
  legalMoves,
  parseRecord,
  RULE_SET_NAMES,
  replayRecord,
  seededRandom,
  standingBid,
} from '@liars-dice/rules';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { accepted, position, refusal, thrownBy, viaJson } from '../../../../rules/test/play';
import { damaged, forAll, junk, matches } from '../../../../rules/test/properties';
import stored from '../../../fixtures/memory-v1.json';
import { chanceOf, watchMatch, winRate } from '../../../test/play';
import { decide, habitOf, parseMemory, personaAgent, policy, remember, TIERS } from '../..';
import { BASELINES, FIRST_TIERS, personaPolicy } from '../../lab';
import { kernelZeros } from '../../ranges/kernels';
import { scoped } from '../../ranges/vectors';
import { stateOf } from '../../tree/public-state';
import { drawMove } from '../policy';
import { strategyOf } from '../strategy';
import { TypePolicy } from './type-policy';
import { TypeWeights } from './type-weights';
import { BIDDERS, THRESHOLDS, TREMBLES, TYPE_COUNT } from './types';

const { hard } = TIERS;
const balanced = { ...hard, grudge: 0 };
const instinct = { ...FIRST_TIERS.easy, nerve: 0.5, trust: 0, temperature: 0.02 };
const bluffer = { ...instinct, callThreshold: 0.5, bluff: 0.5 };
const honest = { ...instinct, callThreshold: 0.25, bluff: -0.5 };

/** No instinct bot: it calls long shots, and otherwise bids whichever low raise it holds least of. */
function liar(view) {
  const { table, hand, seat } = view;
  const standing = standingBid(table);
  const raises = legalBids(table)
    .slice(0, 12)
    .filter(({ face }) => face !== 1);
  if (raises.length === 0 || (standing && bidOdds(table, standing, view) < 0.25)) {
    return [{ action: { type: 'challenge', seat }, probability: 1 }];
  }
  const held = (bid) => handContribution(table, hand, bid).count;
  const lies = raises.filter((bid) => held(bid) === Math.min(...raises.map(held)));
  return lies.map((bid) => ({
    action: { type: 'bid', seat, ...bid },
    probability: 1 / lies.length,
  }));
}

/** What the reveals of a few matches in seat 0 show of a bot. */
async function memoryOf(bot, count = 5, from = undefined) {
  let memory = from;
  for (let match = 0; match < count; match++) {
    const { record } = await watchMatch('classic', [bot, FIRST_TIERS.medium], `known ${match}`);
    memory = remember(memory, record, 0);
  }
  return memory;
}
const [ofBluffer, ofHonest, ofLiar] = await Promise.all(
  [bluffer, honest, liar].map((bot) => memoryOf(bot)),
);

describe('an opponent type', () => {
  it('plays as the persona with its constants, one hand at a time or all at once', () => {
    const bidding = matches.filter(({ table }) => table.phase === 'bidding');
    forAll(150, [bidding, fc.noBias(fc.nat()), fc.nat()], ({ table, hands }, type, pick) => {
      const at = stateOf(table);
      const hand = at.space.indexOf(hands[table.turn]);
      const made = at.candidates.length - 1 - (pick % at.candidates.length);
      const [bidder, threshold] = [
        type % (TYPE_COUNT / THRESHOLDS.length),
        pick % THRESHOLDS.length,
      ];
      const persona = {
        ...BIDDERS[bidder],
        callThreshold: BIDDERS[bidder].callThreshold + THRESHOLDS[threshold],
      };
      const chance = at.chances(strategyOf(persona), hand)[made];
      scoped(() => {
        const weights = new TypeWeights(at);
        const likelihoods = weights.likelihoods(hand, made);
        expect(likelihoods[bidder * THRESHOLDS.length + threshold]).toBeCloseTo(chance, 4);

        const thresholds = THRESHOLDS.map((_, index) => Number(index === threshold));
        const [reach, range] = [0, 1].map((weight) =>
          kernelZeros(at.space.all.length).fill(weight),
        );
        new TypePolicy(weights, { bidder, thresholds }, range).addReach(reach, made);
        expect(reach[hand]).toBeCloseTo((1 - TREMBLES) * chance, 4);
      });
    });
  });
});

describe('a memory', () => {
  it('is small plain JSON that counts what it saw, and changes nothing that it is given', async () => {
    const { record } = await watchMatch('dudo', [honest, bluffer, honest], 'small');
    const before = viaJson(ofHonest);
    const after = remember(ofHonest, record, 2);
    expect(ofHonest).toEqual(before);
    expect(parseMemory(viaJson(after))).toEqual({ ok: true, memory: after });
    expect(JSON.stringify(after).length).toBeLessThan(3000);
    expect(after.matches).toBe(6);
    expect(after.moves - before.moves).toBe(record.actions.filter(({ seat }) => seat === 2).length);
  });

  it('takes nothing from a round that is still in play', async () => {
    const { record } = await watchMatch('classic', [bluffer, honest], 'live');
    const upTo = (actions) =>
      remember(undefined, { ...record, actions: record.actions.slice(0, actions) }, 0);
    const secondRoll = record.actions.findIndex(({ type }, index) => index > 0 && type === 'roll');
    const secondCall = record.actions.findIndex(
      ({ type }, index) => index > secondRoll && type === 'challenge',
    );
    expect(upTo(secondCall)).toEqual(upTo(secondRoll));
    expect(upTo(secondCall + 1)).not.toEqual(upTo(secondRoll));
  });

  it('names a clear habit, none in balanced play, and a new one when the player changes', async () => {
    expect(habitOf(undefined)).toBe(null);
    expect(habitOf(ofBluffer)).toBe('bluffs');
    expect(habitOf(ofHonest)).toBe('never-bluffs');
    expect(habitOf(await memoryOf(BASELINES['even-money']))).toBe('calls-early');
    expect(habitOf(await memoryOf(balanced))).toBe(null);
    expect(habitOf(await memoryOf(honest, 4, await memoryOf(bluffer, 20)))).toBe('never-bluffs');
  });

  it('of the first version still opens, and means what it did', () => {
    expect(habitOf(accepted(parseMemory(stored)).memory)).toBe('bluffs');
  });

  it('that is damaged or newer gets a coded error', async () => {
    const view = project(position('classic', '66432 52234', '4x5'), 1);
    forAll(200, [fc.oneof(junk, damaged(stored))], (input) => {
      const parsed = parseMemory(input);
      const outcome = thrownBy(() => policy(view, hard, [input]));
      if (parsed.ok || input === undefined || input === null)
        expect(outcome).toBe('nothing was thrown');
      else expect(outcome).toMatch(/^memory-/);
    });
    expect(refusal(parseMemory({ ...stored, version: 2 }))).toMatch(/^memory-newer-version/);
    expect(thrownBy(() => policy(view, hard, stored))).toMatch(/^memory-malformed: .*list/);
    const { record } = await watchMatch('classic', [honest, honest], 'seat');
    expect(thrownBy(() => remember(undefined, record, 2))).toMatch(/^invalid-seat/);
  });
});

describe('the lean', () => {
  /** Hard's chance of calling an opening of four 5s, over all the hands that it might hold. */
  function calls(persona, memories) {
    const { table } = position('classic', '66432 52234', '4x5');
    const { chances } = personaPolicy(persona, memories).forAllHands(table);
    return stateOf(table).space.chances.reduce(
      (mean, dealt, hand) => mean + dealt * chances(hand).at(-1),
      0,
    );
  }

  it('has hard call a proven bluffer more than a stranger, and an honest rival less', () => {
    expect(calls(hard, [ofLiar])).toBeGreaterThan(calls(hard) + 0.15);
    expect(calls(hard, [ofHonest])).toBeLessThan(calls(hard) - 0.15);
  });

  it('goes as far as the grudge, and is nothing against a stranger or for a version 1 persona', () => {
    const [none, some, full] = [0, 0.2, 1].map((grudge) => calls({ ...hard, grudge }, [ofLiar]));
    expect(none).toBe(calls(hard));
    expect(some).toBeGreaterThan(none);
    expect(full).toBeGreaterThan(some);
    expect(calls(FIRST_TIERS.hard, [ofBluffer])).toBe(calls(FIRST_TIERS.hard));
  });

  it('offers legal moves under any rules and at any table', () => {
    const bidding = matches.filter(({ table }) => table.phase === 'bidding' && table.round < 8);
    forAll(100, [bidding], (match) => {
      const view = project(match, match.table.turn);
      const memories = match.hands.map((_, seat) => [ofBluffer, ofHonest, undefined][seat % 3]);
      const choices = policy(view, hard, memories);
      expect(chanceOf(choices, () => true)).toBeCloseTo(1, 12);
      expect(legalMoves(match.table)).toEqual(
        expect.arrayContaining(choices.map(({ action }) => action)),
      );
    });
  });

  it("gives an agent, which works out less, the policy's move for every draw", () => {
    const bidding = matches.filter(({ table }) => table.phase === 'bidding' && table.round < 8);
    forAll(60, [bidding], (match) => {
      const view = project(match, match.table.turn);
      const memories = match.hands.map((_, seat) => [ofBluffer, ofHonest][seat % 2]);
      for (const persona of [hard, TIERS.medium]) {
        const choices = policy(view, persona, memories);
        const agent = personaAgent(persona, memories);
        // Just either side of where the likelier moves end, which is where a bound would mislead.
        let end = 0;
        const edges = choices.flatMap(({ probability }) => {
          end += probability;
          return probability > 0.05 && end < 0.99
            ? [-0.01, -1e-7, 1e-7, 0.01].map((by) => end + by)
            : [];
        });
        for (const draw of [0, ...edges, 1])
          expect(agent.move(view, () => draw)).toEqual(drawMove(choices, () => draw));
      }
    });
  });

  it('is the same whichever two seats are left of a larger table', () => {
    const view = project(position('last-die', '66432 52234', '2x5'), 1);
    const [lives, bids] = [[0, 0, 5, 5], [{ ...view.table.bids[0], seat: 2 }]];
    const table = { ...view.table, lives, diceCounts: lives, turn: 3, bids };
    const chances = (choices) => choices.map(({ probability }) => probability);
    const headsUp = chances(policy(view, hard, [ofHonest]));
    expect(headsUp).not.toEqual(chances(policy(view, hard)));
    expect(chances(policy({ ...view, seat: 3, table }, hard, [null, null, ofHonest]))).toEqual(
      headsUp,
    );
  });

  it('wins hard more matches against a habitual bluffer and a rival who never bluffs', async () => {
    for (const rival of [bluffer, honest]) {
      expect(await winRate(hard, rival, 'classic', 100)).toBeGreaterThan(
        (await winRate(balanced, rival, 'classic', 100)) + 0.08,
      );
    }
  });
});

describe("a persona's agent", () => {
  it.each(RULE_SET_NAMES)(
    'makes the moves of decide and remember in %s, as the seats rotate',
    async (rules) => {
      const agent = personaAgent(hard);
      const rivals = [bluffer, honest];
      let known = [undefined, undefined];
      for (const own of [0, 2]) {
        const seats = [(own + 1) % 3, (own + 2) % 3];
        const agents = [0, 1, 2].map((seat) =>
          seat === own ? agent : personaAgent(rivals[seats.indexOf(seat)]),
        );
        const memories = [0, 1, 2].map((seat) => known[seats.indexOf(seat)]);
        const seed = `agent ${own}`;
        const host = createHost({ rules, players: 3, seed });
        accepted(await playMatch(host, agents));
        const { record } = accepted(parseRecord(host.record()));
        record.actions.forEach((action, step) => {
          if (action.seat !== own || step > 40) return;
          const view = project(replayRecord(record, step), own);
          // The host draws for doubles' answers and calls out of turn from other streams.
          if (view.table.turn !== own || view.table.double) return;
          const random = seededRandom(seed, view.table.round, own, view.table.bids.length);
          expect(decide(view, hard, random, memories)).toEqual(action);
        });
        known = seats.map((seat, index) => remember(known[index], record, seat));
      }
    },
  );

  it('refuses a broken persona at once', () => {
    expect(thrownBy(() => personaAgent(TIERS.brutal))).toMatch(/^persona-malformed/);
  });
});
