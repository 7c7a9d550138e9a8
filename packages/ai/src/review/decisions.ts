import type { SeatView } from '@liars-dice/projection';
import type { ResolvedMove } from '@liars-dice/rules';
import { resolved } from './grade';
import { type Step, viewAtStep } from './steps';

/** A move of a record, with what its maker could see. */
export interface Decision {
  readonly step: number;
  readonly view: SeatView;
  readonly move: ResolvedMove;
}

/** Every bid and call. Resigning is no move of the game, and is never graded. */
export function decisionsOf(steps: readonly Step[]): Decision[] {
  return steps.flatMap((taken, step): Decision[] => {
    const { action, before } = taken;
    switch (action.type) {
      case 'roll':
      case 'resign':
        return [];
      case 'bid':
      case 'challenge':
      case 'exact':
        return [{ step, view: viewAtStep(taken, action.seat), move: resolved(before, action) }];
      default:
        return action satisfies never;
    }
  });
}
