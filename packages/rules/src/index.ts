export { formatBid, parseBid } from './bid-notation';
export {
  compareBids,
  defaultWild,
  faceRank,
  facesByRank,
  legalBids,
  maximumQuantity,
  minimumQuantity,
  wildChoices,
  wildsLocked,
} from './bid-order';
export { applyBid, type BidResult } from './bidding';
export { judgeCall, legalCalls, lifeChangesOf } from './calls';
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
export { legalMoves, resolveMove } from './moves';
export { bidOdds, exactOdds } from './odds';
export { placings } from './placings';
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
  type CallType,
  type Contribution,
  diceInPlay,
  type Match,
  type Move,
  nextSeat,
  playersIn,
  type ResolvedMove,
  type RoundResult,
  type SeatBid,
  standingBid,
  type Table,
  type Verdict,
} from './table';
