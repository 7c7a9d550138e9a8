import type { Character, Tier } from '../match/match-options';

export interface Opponent {
  readonly character: Character;
  readonly tier: Tier;
}

const atTier = (tier: Tier, ...characters: Character[]): Opponent[] =>
  characters.map((character) => ({ character, tier }));

/** Weakest first. Crowns are kept by opponent, so the order may change between releases. */
export const OPPONENTS: readonly Opponent[] = [
  ...atTier('easy', 'flint', 'una', 'bolt', 'rosa', 'jinx', 'morgan'),
  ...atTier('medium', 'flint', 'una', 'bolt', 'rosa', 'jinx', 'morgan'),
  ...atTier('hard', 'flint', 'una', 'bolt', 'rosa', 'jinx', 'morgan'),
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
