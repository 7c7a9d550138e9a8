import {
  type Finding,
  gradeMove,
  matchSteps,
  reviewMatch,
  viewAtStep,
} from '@liars-dice/ai/review';
import type { MatchRecord, Move } from '@liars-dice/rules';

/** A whole review, or with `retry`, the grade of another move at one step. */
export interface AnalysisJob {
  readonly record: MatchRecord;
  readonly seat: number;
  readonly retry?: { readonly step: number; readonly move: Move };
}

export type AnalysisMessage = Finding | { readonly type: 'done' };

export function runJob({ record, seat, retry }: AnalysisJob): Iterable<Finding> {
  if (!retry) return reviewMatch(record, seat);
  const { step, move } = retry;
  const taken = matchSteps(record)[step];
  if (!taken) throw new RangeError(`The record has no step ${step}.`);
  return [{ type: 'grade', step, grade: gradeMove(viewAtStep(taken, seat), move, record) }];
}
