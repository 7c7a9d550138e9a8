export type Place = 'near' | 'left' | 'far-left' | 'far' | 'far-right' | 'right';

/** Clockwise from the near seat, so that play goes round the table. */
const PLACES: Record<number, readonly Place[]> = {
  2: ['near', 'far'],
  3: ['near', 'far-left', 'far-right'],
  4: ['near', 'left', 'far', 'right'],
  5: ['near', 'left', 'far-left', 'far-right', 'right'],
  6: ['near', 'left', 'far-left', 'far', 'far-right', 'right'],
};

export function placeOf(seat: number, near: number, players: number): Place {
  return PLACES[players]?.[(seat - near + players) % players] ?? 'far';
}
