export type { BotOdds, SeenOdds } from './bot-odds';
export { type Grade, type GradeVerdict, gradeMove } from './grade';
export type { Moment, MomentKind } from './moments';
export type { MoveOption } from './options';
export { type MostValuablePlayer, type Recap, recapMatch, type TurningPoint } from './recap';
export { type Finding, reviewMatch } from './review';
export { matchSteps, type Step, viewAtStep } from './steps';
export { matchAccuracy, type ReviewSummary, summariseReview } from './summary';
export { type Tendencies, tendencies } from './tendencies';
