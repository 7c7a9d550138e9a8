import { type Bid, type ResolvedMove, standingBid, type Table } from '@liars-dice/rules';
import { dot, sum } from '../../ranges/numbers';
import { noHands, normalised, type Range, slotWeights, withHand } from '../../ranges/range';
import type { Branch } from './branches';

/** The bot's first move of a round, and what it gives away. */
export interface ReadLine {
  /** The reader's opening, or `null` if the bot opened. */
  readonly opening: Bid | null;
  readonly move: ResolvedMove;
  /** The share of rounds that go this way, and of those the share that the reader wins. */
  readonly chance: number;
  readonly readerWins: number;
  /** What the line adds to the reader's share above a half. The lines' costs sum to all of that. */
  readonly cost: number;
  /** By count from 0, the chance that the bot's hand gives that many to its bid, or to the bid that it called. */
  readonly held: readonly number[];
  /** The same for a hand of which nothing is known. */
  readonly usuallyHeld: readonly number[];
}

/** A branch of the bot's first turn, with how much of it the reader wins with each hand. */
export interface FirstMove extends Branch {
  readonly table: Table;
  readonly won: readonly number[];
}

/** For each of the reader's hands, the table after its best opening. */
function bestOpenings(firstMoves: readonly FirstMove[], hands: number): (Table | undefined)[] {
  const tables = [...new Set(firstMoves.map(({ table }) => table))];
  const replies = tables.map((opened) => firstMoves.filter(({ table }) => table === opened));
  return Array.from({ length: hands }, (_, hand) => {
    const wins = replies.map((moves) => sum(moves.map(({ won }) => won[hand] ?? 0)));
    return tables[wins.indexOf(Math.max(...wins))];
  });
}

/** The lines that a best response really plays, costliest first. */
export function weighLines(
  firstMoves: readonly FirstMove[],
  readerChances: readonly number[],
): ReadLine[] {
  const openings = bestOpenings(firstMoves, readerChances.length);
  return firstMoves
    .flatMap(({ table, move, reach, won }): ReadLine[] => {
      const here = readerChances.map((chance, hand) => (openings[hand] === table ? chance : 0));
      const chance = sum(here) * sum(reach.weights);
      const opening = standingBid(table);
      const bid = move.type === 'bid' ? move : opening;
      if (chance === 0 || !bid) return [];
      const wins = dot(here, won);
      const given = (range: Range): number[] => withHand(noHands(), slotWeights(range, bid));
      return [
        {
          opening: opening
            ? { quantity: opening.quantity, face: opening.face, wild: opening.wild }
            : null,
          move,
          chance,
          readerWins: wins / chance,
          cost: wins - chance / 2,
          held: given(normalised(reach)),
          usuallyHeld: given({ space: reach.space, weights: reach.space.chances }),
        },
      ];
    })
    .sort((a, b) => b.cost - a.cost);
}
