import type { Cast } from './grammar';

/** Seat 0 as you, as a rival, and as one of several people. */
export const CASTS: readonly Cast[] = [
  { names: ['Sam', 'Rosa', 'Flint'], you: 0 },
  { names: ['Rosa', 'Sam', 'Flint'], you: 1 },
  { names: ['Ana', 'Ben', 'Flint'], you: null },
];
