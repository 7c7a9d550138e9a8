// What a caller without types may pass by mistake gets the right answer or a coded error.
import { describe, expect, it } from 'vitest';
import { bid, position, refusal, tableAfter, thrownBy } from '../test/play';
import * as rules from '.';

const { applyAction, bidOdds, compareBids, createRecord, exactOdds, handContribution, RULE_SETS } =
  rules;
const match = position('classic', '44123 42266', '3x2');
const { table } = match;
const view = { seat: 0, hand: match.hands[0], table };
const raise = { type: 'bid', seat: 1, quantity: 3, face: 4 };

/** The code that `work` throws or returns. */
function codeOf(work) {
  let result: unknown;
  const thrown = thrownBy(() => {
    result = work();
  });
  return result === undefined ? thrown.split(':')[0] : (Object(result).error?.code ?? result);
}

describe('in place of a table', () => {
  const ARGUMENTS = {
    applyBid: [raise],
    bidOdds: [raise],
    defaultWild: [4],
    diceInPlay: [],
    exactOdds: [raise],
    faceRank: [4],
    facesByRank: [],
    legalBids: [],
    legalCalls: [],
    legalMoves: [],
    lifeChangesOf: ['bid-held'],
    lockedFace: [],
    maximumQuantity: [],
    minimumQuantity: [4],
    nextSeat: [0],
    parseMove: ['liar'],
    placings: [],
    playersIn: [],
    resolveMove: [raise],
    rollAction: ['seed'],
    standingBid: [],
    wildChoices: [4],
    wildsLocked: [],
  };

  it.each(Object.keys(ARGUMENTS))('%s refuses a view, a match, rules and nothing', (name) => {
    const ask = Reflect.get(rules, name);
    for (const wrong of [view, match, table.rules, 'classic', undefined, null]) {
      expect(codeOf(() => ask(wrong, ...ARGUMENTS[name]))).toBe('invalid-table');
    }
  });
});

describe('in place of a match', () => {
  const actions = [raise, { type: 'challenge', seat: 1 }, { type: 'resign', seat: 0 }];

  it.each([
    ['a view', view],
    ['a table', table],
    ['no hands', { table, hands: [] }],
    ['empty hands', { table, hands: [[], []] }],
    ['one hand', { table, hands: [view.hand, []] }],
    ['a hand too many', { table, hands: [...match.hands, view.hand] }],
  ])('%s is refused', (_, wrong) => {
    for (const action of actions)
      expect(applyAction(wrong, action).error.code).toBe('invalid-match');
    expect(codeOf(() => createRecord(wrong))).toBe('invalid-match');
  });

  it('dice that are no faces are never counted or recorded', () => {
    const wrong = { table, hands: [view.hand, ['2', 2, 2, 9, 0]] };
    for (const action of actions.slice(1))
      expect(refusal(applyAction(wrong, action))).toMatch(/^invalid-match/);
    expect(codeOf(() => createRecord(wrong))).toBe('invalid-match');
  });
});

describe('a bid that leaves wild out', () => {
  const locked = tableAfter('classic', 2, '2x1');

  it('is read as it would be played', () => {
    expect(bidOdds(table, raise).toFixed(3)).toBe('0.607');
    expect(bidOdds(locked, raise).toFixed(3)).toBe('0.200');
    expect(exactOdds(table, raise)).toBe(exactOdds(table, bid('3x4')));
    expect([raise, { quantity: 3, face: 1 }].map(rules.formatBid)).toEqual(['3x4', '3x1']);
    expect(compareBids(RULE_SETS.wilds, raise, bid('3x4'))).toBe(0);
  });

  it.each([
    ['classic rules', RULE_SETS.classic, 3],
    ['Spot On rules', RULE_SETS['spot-on'], 2],
    ['a table', table, 3],
    ['a locked table', locked, 2],
  ])('is counted by %s', (_, context, count) => {
    expect(handContribution(context, view.hand, { face: 4 }).count).toBe(count);
  });
});

describe('a bad bid', () => {
  const readers = [
    (wrong) => bidOdds(table, wrong),
    (wrong) => exactOdds(table, wrong),
    (wrong) => compareBids(table, raise, wrong),
    (wrong) => rules.applyBid(table, wrong),
    rules.formatBid,
  ];

  it.each([
    { face: '6' },
    { face: 9 },
    { face: undefined },
    { quantity: '3' },
    { quantity: Number.NaN },
    { wild: 'no' },
  ])('with %j is refused', (change) => {
    for (const read of readers)
      expect(codeOf(() => read({ ...raise, ...change }))).toBe('invalid-bid');
  });

  it.each(['3x4', undefined, null])('such as %j is refused', (wrong) => {
    for (const read of readers) expect(codeOf(() => read(wrong))).toBe('invalid-bid');
  });
});

it.each([
  ['invalid-bid', () => rules.defaultWild(table, '1')],
  ['invalid-bid', () => rules.faceRank(table, 7)],
  ['invalid-bid', () => rules.wildChoices(table, 0)],
  ['invalid-bid', () => handContribution(table, view.hand, { face: '4' })],
  ['invalid-bid', () => rules.judgeCall('challenge', '3x4', 3, false)],
  ['invalid-hands', () => handContribution(table, [9, 0, 'x'], raise)],
  ['invalid-hands', () => handContribution(table, '44123', raise)],
  ['invalid-hands', () => bidOdds(table, raise, view.hand)],
  ['invalid-hands', () => bidOdds(table, raise, match)],
  ['invalid-hands', () => bidOdds(table, raise, { seat: 0, hand: [4, 4] })],
  ['invalid-seat', () => bidOdds(table, raise, { hand: view.hand })],
  ['invalid-seat', () => bidOdds(table, raise, { ...view, seat: 2 })],
  ['invalid-seat', () => rules.nextSeat(table, '0')],
  ['invalid-seat', () => rules.nextSeat(table, 2)],
  ['invalid-seat', () => createRecord(match, { seats: ['Ann', 'Bob'] })],
  ['invalid-labels', () => createRecord(match, [{ name: 'Ann' }, { name: 'Bob' }])],
  ['invalid-labels', () => createRecord(match, { scorer: 1 })],
  ['invalid-rules', () => handContribution('classic', view.hand, raise)],
  ['invalid-rules', () => compareBids('wilds', raise, raise)],
  ['invalid-rules', () => compareBids(view, raise, raise)],
  ['invalid-rules', () => rules.startingLives('dudo')],
  ['invalid-action', () => rules.judgeCall('liar', raise, 3, false)],
  ['invalid-action', () => rules.resolveMove(table, { type: 'resign', seat: 1 })],
  ['invalid-action', () => rules.resolveMove(table, null)],
  ['invalid-count', () => rules.judgeCall('exact', raise, '3', false)],
  ['invalid-verdict', () => rules.lifeChangesOf(table, 'won')],
  ['nothing-to-challenge', () => rules.lifeChangesOf(tableAfter('classic', 2), 'bid-held')],
  ['invalid-round', () => rules.explainRound(table)],
  ['invalid-round', () => rules.explainRound(table.history.at(-1))],
  ['invalid-seed', () => rules.seededRandom('seed', 'key')],
  ['invalid-seed', () => rules.seededRandom('seed', 0.5)],
  ['record-malformed', () => rules.formatRecord(match)],
  ['record-malformed', () => rules.replayRecord(rules.formatRecord(createRecord(match)))],
])('gives %s for another mistake (%#)', (code, work) => expect(codeOf(work)).toBe(code));

it("takes a spectator's view as knowing no dice", () => {
  expect(bidOdds(table, raise, { seat: null, hand: [] })).toBe(bidOdds(table, raise));
});
