import { controlHint, stepCount, thinkingText } from './tutorial';

export const samples: Record<string, string[]> = {
  hints: ([4, 'no-wilds', 'more', 'fewer', 'raise', 'challenge', 'exact'] as const).map(
    controlHint,
  ),
  steps: [stepCount(1, 4), thinkingText('Rosa')],
};
