export type { Moment, MomentKind } from './moments';
export { type MostValuablePlayer, type Recap, recapMatch, type TurningPoint } from './recap';
export { type Tendencies, tendencies } from './tendencies';
