import { scorerName } from '../personas/scorer-format';
import shipped from './v1/weights.json';

export const SHIPPED_SCORER: object = shipped;

/** Names the shipped weights, so that a record can say which scorer its bots used. */
export const SCORER_VERSION: string = /* @__PURE__ */ scorerName(shipped);
