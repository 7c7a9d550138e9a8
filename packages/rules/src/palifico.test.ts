import { describe, expect, it } from 'vitest';
import { afterLosses, bid, deal, dealLow, loseRound, play, refusal } from '../test/play';
import {
  applyAction,
  applyBid,
  compareBids,
  explainRound,
  facesByRank,
  legalBids,
  legalCalls,
  lockedFace,
  minimumQuantity,
  RULE_SETS,
  wildsLocked,
} from '.';

const least = ({ table }) =>
  [2, 3, 4, 5, 6, 1].map((face) => minimumQuantity(table, face) ?? '-').join(' ');
const dudo = (change = {}) => ({ ...RULE_SETS.dudo, ...change });

/** Seats 0, 1 and 2 hold three dice, two and one. */
const waiting = (change?) => afterLosses(dudo({ dice: 3, ...change }), 3, [2, 2, 1]);

/** Seat 0 has just dropped to one die, and the others hold three. */
const palifico = (change?) => afterLosses(dudo({ dice: 3, ...change }), 3, [0, 0]);

describe('a palifico round', () => {
  it('follows the first drop to one die, and that player opens whatever nextOpener says', () => {
    expect(palifico({ nextOpener: 'winner' }).table).toMatchObject({
      palifico: true,
      turn: 0,
      lives: [1, 3, 3],
    });
  });

  it('follows a wrong exact call too', () => {
    const { table } = play(dealLow(afterLosses(dudo({ dice: 2 }), 3, [])), '1x6 exact');
    expect(table).toMatchObject({ palifico: true, turn: 1 });
  });

  it('lasts one round, and is marked in the history', () => {
    const { table } = loseRound(palifico(), 1);
    expect(table).not.toHaveProperty('palifico');
    expect(table.history.map((round) => explainRound(round).palifico)).toEqual([
      undefined,
      undefined,
      true,
    ]);
  });

  it('comes once for each player, and may follow another', () => {
    const second = afterLosses(dudo({ dice: 2 }), 3, [0, 1]);
    expect(second.table).toMatchObject({ palifico: true, turn: 1 });
    const regained = play(deal(loseRound(palifico(), 2), '2 222 33'), '4x2 exact');
    expect(regained.table.lives).toEqual([2, 3, 2]);
    expect(loseRound(regained, 0).table).not.toHaveProperty('palifico');
  });

  it.each([
    ['with two players in', () => afterLosses(dudo({ dice: 2 }), 2, [0])],
    ['for players who began with one die', () => afterLosses(dudo({ dice: 1 }), 4, [0])],
    ['after a resignation', () => play(afterLosses(dudo({ dice: 2 }), 4, [0]), 'resign2')],
    ['without the option', () => palifico({ palifico: undefined })],
  ])('does not come %s', (_, reach) => expect(reach().table).not.toHaveProperty('palifico'));
});

describe('in it', () => {
  it('the opening may be on any face', () => {
    expect(least(dealLow(palifico()))).toBe('1 1 1 1 1 1');
  });

  it('a player with three dice keeps the face', () => {
    const match = play(dealLow(palifico()), '2x4n');
    expect([least(match), lockedFace(match.table)]).toEqual(['- - 3 - - -', 4]);
    expect(refusal(applyBid(match.table, bid('3x5n')))).toBe(
      'face-locked: In this palifico round, the bid must stay on 4s.',
    );
  });

  it.each([
    ['one-die-may-change', '3 3 3 2 2 3', undefined],
    ['fixed-face', '- - 3 - - -', 4],
  ])('under %s, a player with one die needs %s', (option, needed, locked) => {
    const match = play(dealLow(loseRound(waiting({ palifico: option }), 1)), '2x4n');
    expect(match.table).toMatchObject({ palifico: true, turn: 2, diceCounts: [3, 1, 1] });
    expect([least(match), lockedFace(match.table)]).toEqual([needed, locked]);
  });

  it('the others then keep the new face', () => {
    expect(least(play(dealLow(loseRound(waiting(), 1)), '2x4n 3x1'))).toBe('- - - - - 4');
  });

  it.each(['ones-double', 'per-bid', 'until-ones-bid', 'always'])(
    '1s are plain and lowest, though wilds are %s',
    (wilds) => {
      const match = deal(palifico({ wilds }), '1 114 146');
      expect(legalBids(match.table).filter(({ wild }) => wild)).toEqual([]);
      expect(facesByRank(match.table)).toEqual([1, 2, 3, 4, 5, 6]);
      expect(compareBids(match.table, bid('2x1'), bid('2x2n'))).toBeLessThan(0);
      expect(wildsLocked(play(match, '1x1').table)).toBe(false);
      expect(play(match, '3x4n call').table.history.at(-1).count).toBe(2);
    },
  );

  it('the opening floor still holds', () => {
    const { table } = dealLow(palifico());
    const rules = dudo({ openingFloor: true, openOnOnes: true });
    expect(least({ table: { ...table, rules } })).toBe('4 4 4 4 4 3');
  });

  it('there is no exact call', () => {
    const match = play(dealLow(palifico()), '2x4n');
    expect(legalCalls(match.table)).toEqual(['challenge']);
    expect(refusal(applyAction(match, { type: 'exact', seat: 1 }))).toBe(
      'exact-not-allowed: There is no exact call in a palifico round.',
    );
  });
});
