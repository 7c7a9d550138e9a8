import type { SeatView } from '@liars-dice/projection';
import { LiarsDiceError, type Move } from '@liars-dice/rules';
import { type Persona, parsePersona } from '../personas/persona';
import { decodeScorer } from '../personas/scorer-format';
import { SHIPPED_SCORER } from '../scorer/shipped';
import { Deliberation } from './deliberation';

/** A move and the chance that a bot makes it. */
export interface Choice {
  readonly action: Move;
  readonly probability: number;
}

/** Working memory only: each decision overwrites all that it reads. */
let scratch: Deliberation | undefined;

/** Parsing a persona would slow every move, so that waits until a quick sum shows it to be broken. */
function checkPlayable(persona: Persona): void {
  // A mistyped tier arrives as undefined.
  const { nerve, callThreshold, trust, grudge, temperature, focus, judgement, bluff, jump, ones } =
    persona ?? {};
  const sum =
    nerve + callThreshold + trust + grudge + temperature + focus + judgement + bluff + jump + ones;
  if (Number.isFinite(sum) && temperature > 0 && focus >= 0) return;
  const parsed = parsePersona(persona);
  if (!parsed.ok) throw new LiarsDiceError(parsed.error.code, parsed.error.message);
}

function deliberate(view: SeatView, persona: Persona): Deliberation {
  const { table, seat, hand } = view;
  if (table.phase !== 'bidding' || table.turn !== seat) {
    const state =
      table.phase === 'bidding' ? `seat ${table.turn} is to move` : `the phase is ${table.phase}`;
    throw new LiarsDiceError('not-your-turn', `Seat ${seat} has no move to make: ${state}.`);
  }
  if (hand.length !== table.diceCounts[seat]) {
    throw new LiarsDiceError(
      'invalid-view',
      `The view's hand must hold seat ${seat}'s ${table.diceCounts[seat]} dice.`,
    );
  }
  checkPlayable(persona);
  scratch ??= new Deliberation();
  scratch.run(
    view,
    persona,
    persona.judgement > 0 ? decodeScorer(persona.scorer ?? SHIPPED_SCORER) : undefined,
  );
  if (Number.isNaN(scratch.probabilities[0])) {
    throw new LiarsDiceError('invalid-view', 'The view does not come from a match.');
  }
  return scratch;
}

/**
 * The moves that a persona might make from this view, with chances that sum to 1: raises by face,
 * wild before no-wilds, then by quantity, and the challenge last. Throws a `LiarsDiceError` off turn.
 */
export function policy(view: SeatView, persona: Persona): Choice[] {
  const { situation, probabilities } = deliberate(view, persona);
  const choices: Choice[] = [];
  for (let index = 0; index < situation.count; index++) {
    const probability = probabilities[index] ?? 0;
    if (probability > 0) choices.push({ action: situation.move(index), probability });
  }
  return choices;
}

/** One draw from `policy`, with one call of `random`, which returns a number from 0 up to 1. */
export function decide(view: SeatView, persona: Persona, random: () => number): Move {
  // Drawn first, so that a `random` which itself asks a bot cannot disturb the working memory.
  const draw = random();
  const deliberation = deliberate(view, persona);
  return deliberation.situation.move(deliberation.pick(draw));
}
