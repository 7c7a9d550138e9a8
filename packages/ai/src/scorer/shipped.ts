import type { Persona } from '../personas/persona';
import { type DecodedScorer, decodeScorer, scorerName } from '../personas/scorer-format';
import first from './v1/weights.json';
import second from './weights.json';

/** Names the shipped weights, so that a record can say which scorer its bots used. */
export const SCORER_VERSION: string = /* @__PURE__ */ scorerName(second);

/** The same for the first scorer, by which version 1 personas play. */
export const FIRST_SCORER_VERSION: string = /* @__PURE__ */ scorerName(first);

/** The weights that a persona plays by: its own, or those that ship for its version. */
export function scorerOf({ version, scorer }: Persona): DecodedScorer {
  return decodeScorer(scorer ?? (version === 2 ? second : first));
}
