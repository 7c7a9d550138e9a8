import type { BotOdds, Finding, Grade, Step } from '@liars-dice/ai/review';
import type { Cast } from '../../copy/grammar';
import type { Player } from '../../model/match/match-options';
import type { Analysis } from './use-analysis';

/** A step, with whatever has been found about it so far. */
export interface ReviewedStep extends Step {
  readonly index: number;
  /** Whether it is a move by the seat under review. */
  readonly isDecision: boolean;
  readonly grade?: Grade;
  readonly odds?: BotOdds;
  readonly chance?: number;
  readonly luck?: number;
}

/** All that the review's parts draw from. */
export interface Review {
  readonly steps: readonly ReviewedStep[];
  readonly seat: number;
  readonly seats: readonly Player[];
  readonly cast: Cast;
  readonly status: Analysis['status'];
}

export function withFindings(
  steps: readonly Step[],
  seat: number,
  findings: readonly Finding[],
): ReviewedStep[] {
  const reviewed = steps.map((step, index) => ({
    ...step,
    index,
    isDecision: step.action.type !== 'roll' && step.action.seat === seat,
  }));
  for (const { type: _, step, ...found } of findings) Object.assign(reviewed[step] ?? {}, found);
  return reviewed;
}

/** Roughly how long each finding takes, where a point of the chart is 1. */
const WORK = { grade: 20, luck: 8 };

/** From 0 to 1. */
export function progressOf({ steps, seat }: Review): number {
  let work = 0;
  let finished = 0;
  for (const { action, after, isDecision, grade, chance, luck } of steps) {
    const isOwnRoll = action.type === 'roll' && after.lives[seat] !== 0;
    work += 1 + (isDecision ? WORK.grade : 0) + (isOwnRoll ? WORK.luck : 0);
    if (chance !== undefined) finished += 1;
    if (grade) finished += WORK.grade;
    if (luck !== undefined) finished += WORK.luck;
  }
  return finished / work;
}
