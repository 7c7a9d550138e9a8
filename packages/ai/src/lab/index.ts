export { BASELINES, drawMove, type Policy, TRICKS } from './baselines';
export { LEARNER } from './curriculum';
export {
  countBidSequences,
  PRUNING,
  type Pruning,
  type ReaderTask,
  readPolicy,
  readRound,
} from './reader';
export { DEFAULT_ENTROPY, Trainer, type TrainingPlan, type TrainingState } from './trainer';
