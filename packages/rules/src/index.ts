export { formatBid, parseBid } from './bid-notation';
export {
  compareBids,
  defaultWild,
  legalBids,
  maximumQuantity,
  minimumQuantity,
  wildsLocked,
} from './bid-order';
export { applyBid, type BidResult } from './bidding';
export { handContribution } from './counting';
export { FACES, type Face } from './dice';
export { type ActionErrorCode, type Failure, LiarsDiceError, type SetupErrorCode } from './errors';
export {
  type ExplainedDie,
  type ExplainedHand,
  explainRound,
  type RoundExplanation,
} from './explain';
export { type ActionResult, applyAction, createMatch, type MatchSetup } from './match';
export { bidOdds } from './odds';
export { seededRandom } from './random';
export {
  createRecord,
  formatRecord,
  type MatchRecord,
  type RecordLabels,
  replayRecord,
  type SeatLabel,
} from './record';
export {
  parseRecord,
  RECORD_LIMITS,
  type RecordErrorCode,
  type RecordResult,
} from './record-parser';
export { openerForSeed, rollAction } from './roll';
export {
  parseRuleSet,
  RULE_SET_NAMES,
  RULE_SETS,
  type RuleSet,
  type RuleSetName,
} from './rule-set';
export {
  type Action,
  type Bid,
  type Contribution,
  diceInPlay,
  type Match,
  type Move,
  nextSeat,
  playersIn,
  type RoundResult,
  type SeatBid,
  type Table,
} from './table';
