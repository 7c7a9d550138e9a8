import type { Bid, CallType, Face } from '@liars-dice/rules';
import type { ScriptedMove } from './scripted-round';

/** A control in the dock. A number is that face's card. */
export type Control = Face | 'no-wilds' | 'more' | 'fewer' | 'raise' | CallType;

/** The control that takes the learner's draft one step nearer to the lesson's move. */
export function nextControl(wanted: ScriptedMove, draft: Bid | null): Control {
  if (typeof wanted === 'string') return wanted;
  if (draft?.face !== wanted.face) return wanted.face;
  if (wanted.wild === false && draft.wild) return 'no-wilds';
  if (draft.quantity === wanted.quantity) return 'raise';
  return draft.quantity < wanted.quantity ? 'more' : 'fewer';
}
