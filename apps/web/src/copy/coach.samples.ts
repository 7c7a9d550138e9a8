import { RULE_SETS } from '@liars-dice/rules';
import { CASTS } from './casts.samples';
import { coachBasis, coachFigure, coachSentence } from './coach';

const plain = { quantity: 4, face: 2, wild: false } as const;

export const samples: Record<string, string[]> = {
  basis: CASTS.map((cast) => coachBasis(cast, 0)),
  figures: [
    ...[0, 0.001, 0.424, 0.999, 1].map((chance) => coachFigure('standing', chance)),
    coachFigure('exact', 0.2),
  ],
  sentences: [
    coachSentence('standing', { quantity: 1, face: 5, wild: true }, RULE_SETS.classic, 0.87),
    coachSentence('draft', plain, RULE_SETS.wilds, 0.12),
    coachSentence('exact', plain, RULE_SETS['spot-on'], 0.2),
  ],
};
