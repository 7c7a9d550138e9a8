import type { MatchOptions } from './match-options';

export type MatchKind = 'casual' | 'daily' | 'practice' | 'challenge';

interface KindRules {
  /** Ending it early is a resignation and counts, where another match is simply dropped. */
  readonly countsIfEnded: boolean;
}

/**
 * A match's tag is its kind, or its kind, a colon and more. Each tag has a save of its own, so a
 * new kind needs only a line here and its labels in copy/setup.ts. A casual match has no tag.
 */
export const MATCH_KINDS: Record<MatchKind, KindRules> = {
  casual: { countsIfEnded: false },
  daily: { countsIfEnded: true },
  practice: { countsIfEnded: false },
  challenge: { countsIfEnded: false },
};

const isKind = (name: string): name is MatchKind => Object.hasOwn(MATCH_KINDS, name);

export function kindOf({ tag = '' }: MatchOptions): MatchKind {
  const [name = ''] = tag.split(':');
  return isKind(name) ? name : 'casual';
}
