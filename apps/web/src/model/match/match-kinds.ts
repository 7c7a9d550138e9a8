import type { MatchOptions } from './match-options';

export type MatchKind = 'casual' | 'daily' | 'practice' | 'challenge';

interface KindRules {
  /** Ending it early is a resignation and counts, where another match is simply dropped. */
  readonly countsIfEnded: boolean;
  /** The bots use and add to their memory of a lone player. Not where others get the same table. */
  readonly remembers: boolean;
}

/**
 * A match's tag is its kind, or its kind, a colon and more. Each tag has a save of its own, so a
 * new kind needs only a line here and its labels in copy/setup.ts. A casual match has no tag.
 */
export const MATCH_KINDS: Record<MatchKind, KindRules> = {
  casual: { countsIfEnded: false, remembers: true },
  daily: { countsIfEnded: true, remembers: false },
  practice: { countsIfEnded: false, remembers: false },
  challenge: { countsIfEnded: false, remembers: false },
};

const isKind = (name: string): name is MatchKind => Object.hasOwn(MATCH_KINDS, name);

export function kindOf({ tag = '' }: MatchOptions): MatchKind {
  const [name = ''] = tag.split(':');
  return isKind(name) ? name : 'casual';
}
