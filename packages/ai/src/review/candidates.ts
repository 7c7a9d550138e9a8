import { FACES, type Face, type Move, minimumQuantity } from '@liars-dice/rules';
import type { Belief } from './belief';
import { moveKey } from './moves';
import type { Position } from './playout';

const FAVOURITES = 5;
const SAFEST = 3;

/** The raises worth a trial: the hard tier's favourites, and those most likely to be true. */
export function candidateRaises(position: Position, hand: readonly Face[], belief: Belief): Move[] {
  const { table } = position;
  const seat = table.turn;
  const favourites = position
    .choices(hand)
    .filter(({ action }) => action.type === 'bid')
    .sort((a, b) => b.probability - a.probability)
    .slice(0, FAVOURITES)
    .map(({ action }) => action);
  const safest = FACES.flatMap((face) =>
    (face === 1 ? [false] : [true, false]).flatMap((wild) => {
      const quantity = minimumQuantity(table, face, wild);
      if (quantity === undefined) return [];
      const move = { type: 'bid', seat, quantity, face, wild } as const;
      return [{ move, holds: belief.holds(move) }];
    }),
  )
    .sort((a, b) => b.holds - a.holds)
    .slice(0, SAFEST)
    .map(({ move }) => move);
  return [...new Map([...favourites, ...safest].map((move) => [moveKey(move), move])).values()];
}
