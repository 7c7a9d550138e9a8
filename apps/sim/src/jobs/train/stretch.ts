import type { ScorerWeights } from '@liars-dice/ai';
import { Trainer, type TrainingPlan, type TrainingState } from '@liars-dice/ai/lab';

/** Training from one checkpoint to the next. */
export interface Stretch {
  readonly plan: TrainingPlan;
  readonly from: TrainingState | null;
  readonly untilRounds: number;
}

export function trainStretch({ plan, from, untilRounds }: Stretch): {
  training: TrainingState;
  scorer: ScorerWeights;
} {
  const trainer = new Trainer(plan, from ?? undefined);
  trainer.trainTo(untilRounds);
  return { training: trainer.state(), scorer: trainer.scorer() };
}
