import type { Character, Tier } from '../match/match-options';

export interface Opponent {
  readonly character: Character;
  readonly tier: Tier;
}

const atTier = (tier: Tier, ...characters: Character[]): Opponent[] =>
  characters.map((character) => ({ character, tier }));

/** Weakest first, as measured. Crowns are kept by opponent, so the order may change. */
export const OPPONENTS: readonly Opponent[] = [
  ...atTier('easy', 'bolt', 'jinx', 'morgan', 'rosa', 'una', 'flint'),
  ...atTier('medium', 'morgan', 'una', 'rosa', 'bolt', 'jinx', 'flint'),
  ...atTier('hard', 'una', 'bolt', 'jinx', 'rosa', 'flint', 'morgan'),
  ...atTier('hard', 'house'),
];

/** Names an opponent in an address. */
export function opponentKey({ character, tier }: Opponent): string {
  return `${character}-${tier}`;
}

/** The wins that take a series. */
export function winsNeeded({ character }: Opponent): number {
  return character === 'house' ? 3 : 2;
}
