import type { Grade, GradeVerdict } from './grade';
import type { Finding } from './review';

/** Skill and luck, apart. */
export interface ReviewSummary {
  readonly decisions: number;
  readonly verdicts: Readonly<Record<GradeVerdict, number>>;
  /** Skill: the mean `cost` of a decision, where less is better. */
  readonly averageCost: number;
  /** Luck: what the rolls added to the chance of winning the match, summed over its rounds. */
  readonly luck: number;
  /** Up to three decisions that cost something, the costliest first. */
  readonly costliest: readonly { readonly step: number; readonly grade: Grade }[];
}

const COSTLIEST = 3;

/** Sums up the findings of `reviewMatch`, whether all of them or those so far. */
export function summariseReview(findings: Iterable<Finding>): ReviewSummary {
  const verdicts = { best: 0, sound: 0, slip: 0, mistake: 0, blunder: 0 };
  const graded: { step: number; grade: Grade }[] = [];
  let cost = 0;
  let luck = 0;
  for (const finding of findings) {
    if (finding.type === 'luck') luck += finding.luck;
    if (finding.type !== 'grade') continue;
    const { step, grade } = finding;
    graded.push({ step, grade });
    verdicts[grade.verdict]++;
    cost += grade.cost;
  }
  return {
    decisions: graded.length,
    verdicts,
    averageCost: graded.length > 0 ? cost / graded.length : 0,
    luck,
    costliest: graded
      .filter(({ grade }) => grade.cost > 0)
      .sort((a, b) => b.grade.cost - a.grade.cost)
      .slice(0, COSTLIEST),
  };
}
