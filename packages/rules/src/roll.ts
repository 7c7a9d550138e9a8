import { checkTable } from './checks';
import { type Face, FULL_HAND } from './dice';
import { checkPlayers } from './match';
import { PURPOSE, Stream } from './random';
import type { Action, Table } from './table';

const FULL_HANDS = 6 ** FULL_HAND;

/**
 * The coming round's roll for a seed. Each hand depends on seed, round and seat alone, and a
 * smaller hand is a prefix of the full one. The output for a seed never changes between releases.
 */
export function rollAction(table: Table, seed: string): Extract<Action, { type: 'roll' }> {
  checkTable(table);
  const round = Stream.of(seed).fork(PURPOSE.dice).fork(table.round);
  const hands = table.diceCounts.map((dice, seat) => {
    // One draw gives all five dice, as the digits of a number in base 6.
    let digits = round.fork(seat).below(FULL_HANDS) | 0;
    const hand = new Array<Face>(dice);
    for (let index = 0; index < dice; index++) {
      hand[index] = ((digits % 6) + 1) as Face;
      digits = (digits / 6) | 0;
    }
    return hand;
  });
  return { type: 'roll', hands };
}

/** The first opener for a seed, fair among the seats. It never changes between releases. */
export function openerForSeed(seed: string, players: number): number {
  checkPlayers(players);
  return Stream.of(seed).fork(PURPOSE.opener).below(players);
}
