import { controlHint, stepCount } from './tutorial';

export const samples: Record<string, string[]> = {
  hints: ([4, 'no-wilds', 'more', 'fewer', 'raise', 'challenge'] as const).map(controlHint),
  steps: [stepCount(1, 4)],
};
