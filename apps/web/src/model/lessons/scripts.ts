import type { Face } from '@liars-dice/rules';
import type { RuleSetName } from '../match/rules';
import type { ScriptedMove } from './scripted-round';

export const LEARNER = 0;
export const TEACHER = 1;

export type TutorialStepId =
  'bid' | 'raise' | 'wild' | 'call' | 'five-of-a-kind' | 'no-wilds' | 'lock' | 'locked-call';

export interface Step {
  readonly id: TutorialStepId;
  readonly move: ScriptedMove;
  /** The teacher's answer, unless the learner's move was the call. */
  readonly reply?: ScriptedMove;
}

export interface Script {
  readonly rules: RuleSetName;
  /** The learner's, then the teacher's. */
  readonly hands: readonly (readonly Face[])[];
  /** The teacher's first bid. Without one, the learner opens. */
  readonly opening?: ScriptedMove;
  readonly steps: readonly Step[];
}

export const SCRIPT_NAMES = ['basics', 'classic', 'wilds', 'last-die'] as const;
export type ScriptName = (typeof SCRIPT_NAMES)[number];

export const SCRIPTS: Record<ScriptName, Script> = {
  basics: {
    rules: 'classic',
    hands: [
      [4, 4, 4, 4, 1],
      [6, 6, 1, 3, 5],
    ],
    steps: [
      { id: 'bid', move: { quantity: 3, face: 4 }, reply: { quantity: 3, face: 5 } },
      { id: 'raise', move: { quantity: 4, face: 4 }, reply: { quantity: 4, face: 6 } },
      { id: 'wild', move: { quantity: 5, face: 4 }, reply: { quantity: 6, face: 6 } },
      { id: 'call', move: 'challenge' },
    ],
  },
  classic: {
    rules: 'classic',
    hands: [
      [3, 3, 3, 3, 3],
      [1, 2, 3, 5, 6],
    ],
    opening: { quantity: 4, face: 5 },
    steps: [{ id: 'five-of-a-kind', move: { quantity: 6, face: 3 }, reply: 'challenge' }],
  },
  wilds: {
    rules: 'wilds',
    hands: [
      [5, 5, 5, 3, 6],
      [1, 1, 2, 2, 4],
    ],
    opening: { quantity: 5, face: 2 },
    steps: [{ id: 'no-wilds', move: { quantity: 3, face: 5, wild: false }, reply: 'challenge' }],
  },
  'last-die': {
    rules: 'last-die',
    hands: [
      [1, 1, 1, 4, 6],
      [5, 5, 1, 2, 3],
    ],
    opening: { quantity: 2, face: 3 },
    steps: [
      { id: 'lock', move: { quantity: 3, face: 1 }, reply: { quantity: 4, face: 5 } },
      { id: 'locked-call', move: 'challenge' },
    ],
  },
};
