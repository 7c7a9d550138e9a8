export { BASELINES, drawMove, type Policy, TRICKS } from './baselines';
export {
  countBidSequences,
  PRUNING,
  type Pruning,
  type ReaderTask,
  readPolicy,
  readRound,
} from './reader/reader';
export { LEARNER } from './training/curriculum';
export {
  DEFAULT_ENTROPY,
  Trainer,
  type TrainingPlan,
  type TrainingState,
} from './training/trainer';
