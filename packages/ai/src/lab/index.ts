export {
  around,
  average,
  ELO_PER_LOGIT,
  type Estimate,
  effectiveTrials,
  elo,
  mean,
  proportion,
  sampleMean,
  varianceOfMean,
} from '../statistics/interval';
export { addDeal, addSums, emptySums, type RatioSums } from '../statistics/sums';
export { BASELINES, drawMove, type Policy, TRICKS } from './baselines';
export { addHabits, type Habits } from './evaluation/habits';
export { type DealPlan, type Evaluation, playDeals } from './evaluation/paired-deals';
export { type SprtResult, sprt } from './evaluation/sprt';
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
export { type Probe, probeAround, type Search, startSearch, stepSearch } from './tuning/spsa';
