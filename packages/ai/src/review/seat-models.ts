import type { RecordLabels } from '@liars-dice/rules';
import { type Persona, parsePersona } from '../personas/persona';
import { TIER_NAMES, TIERS } from '../personas/tiers';
import { SCORER_VERSION } from '../scorer/shipped';

/** How a seat is taken to have chosen its bids. */
export interface SeatModel {
  /** It played as one of these, each as likely as the next. */
  readonly personas: readonly Persona[];
  /** The share of its bids that none of them explains. */
  readonly doubt: number;
}

const DOUBT_OF_A_KNOWN_BOT = 0.001;
const DOUBT_OF_A_STRANGER = 0.2;

/** A seat's recorded persona, if it has one that this release can read. */
export function recordedPersona({ seats }: RecordLabels, seat: number): Persona | undefined {
  const parsed = parsePersona(seats?.[seat]?.persona);
  return parsed.ok ? parsed.persona : undefined;
}

/** Whether the persona plays today as it did then, which a change of scorer would spoil. */
export function playsAsRecorded({ scorer }: RecordLabels, persona: Persona): boolean {
  return persona.judgement === 0 || persona.scorer !== undefined || scorer === SCORER_VERSION;
}

export function seatModel(labels: RecordLabels, seat: number): SeatModel {
  const persona = recordedPersona(labels, seat);
  if (!persona) {
    return { personas: TIER_NAMES.map((tier) => TIERS[tier]), doubt: DOUBT_OF_A_STRANGER };
  }
  const doubt = playsAsRecorded(labels, persona) ? DOUBT_OF_A_KNOWN_BOT : DOUBT_OF_A_STRANGER;
  return { personas: [persona], doubt };
}
