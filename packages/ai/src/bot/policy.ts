import type { SeatView } from '@liars-dice/projection';
import { FACES, LiarsDiceError, type Move, type ResolvedMove, type Table } from '@liars-dice/rules';
import { checkPlayable, type Persona } from '../personas/persona';
import { Position } from '../position/position';
import { type Memories, Observer } from './observer';
import { strategyAt } from './strategy';

/** A move and the chance that a bot makes it. */
export interface Choice {
  readonly action: Move;
  readonly probability: number;
}

/** A bot's play at one table, for every hand that the seat to act might hold. */
export interface WholePolicy {
  readonly moves: readonly ResolvedMove[];
  /** By move. The hand is an index into the table's hand space. */
  chances(hand: number): readonly number[];
}

export function checkView(view: SeatView): void {
  const { table, seat, hand } = view ?? {};
  if (!Array.isArray(table?.diceCounts) || !Array.isArray(hand)) {
    throw new LiarsDiceError('invalid-view', "Expected a seat's view, { seat, hand, table }.");
  }
  if (table.phase !== 'bidding' || table.turn !== seat) {
    const state =
      table.phase === 'bidding' ? `seat ${table.turn} is to move` : `the phase is ${table.phase}`;
    throw new LiarsDiceError('not-your-turn', `Seat ${seat} has no move to make: ${state}.`);
  }
  const dice = table.diceCounts[seat];
  if (hand.length !== dice || hand.findIndex((die) => !FACES.includes(die)) >= 0) {
    const message = `The view's hand must hold seat ${seat}'s ${dice} dice, each from 1 to 6.`;
    throw new LiarsDiceError('invalid-view', message);
  }
}

function observerOf(table: Table, persona: Persona, memories: Memories | undefined): Observer {
  checkPlayable(persona);
  if (memories !== undefined && !Array.isArray(memories)) {
    throw new LiarsDiceError('memory-malformed', 'memories must be a list, by seat.');
  }
  return new Observer(persona, table, table.turn, memories);
}

/** A checked view's choices. */
export function choicesOf(
  { table, hand }: SeatView,
  persona: Persona,
  observer: Observer,
): Choice[] {
  const position = new Position(table);
  const strategy = strategyAt(position, persona, observer.impressionsOf(table));
  const chances = strategy(position.space.indexOf(hand));
  const choices: Choice[] = [];
  position.candidates.forEach((candidate, index) => {
    const probability = chances[index] ?? 0;
    if (probability > 0) choices.push({ action: position.moveOf(candidate), probability });
  });
  if (choices.length > 0) return choices;
  throw new LiarsDiceError('invalid-view', 'The view does not come from a match.');
}

/**
 * The moves that a persona might make from this view, with chances that sum to 1: raises by face,
 * wild before no-wilds, then by quantity, and the calls last. `memories` are by seat, from earlier
 * matches. Throws a `LiarsDiceError` off turn.
 */
export function policy(view: SeatView, persona: Persona, memories?: Memories): Choice[] {
  checkView(view);
  return choicesOf(view, persona, observerOf(view.table, persona, memories));
}

/** `policy` for all hands at once, at the cost of a few. Ask one about many tables: it reads a history once. */
export function wholePolicyOf(
  persona: Persona,
  memories?: Memories,
): (table: Table) => WholePolicy {
  let observer: Observer | undefined;
  return (table) => {
    if (!observer?.follows(table, table.turn)) observer = observerOf(table, persona, memories);
    const position = new Position(table);
    return {
      moves: position.candidates.map((candidate) => position.moveOf(candidate)),
      chances: strategyAt(position, persona, observer.impressionsOf(table)),
    };
  };
}

/** One draw from a policy's choices, with one call of `random`. */
export function drawMove(choices: readonly Choice[], random: () => number): Move {
  let left = typeof random === 'function' ? random() : undefined;
  if (typeof left !== 'number' || !(left >= 0 && left <= 1)) {
    throw new LiarsDiceError('invalid-random', 'random must return a number from 0 up to 1.');
  }
  let drawn: Choice | undefined;
  for (const choice of choices) {
    if (choice.probability > 0) drawn = choice;
    left -= choice.probability;
    if (left < 0) break;
  }
  if (!drawn) throw new LiarsDiceError('empty-policy', 'A policy must offer at least one move.');
  return drawn.action;
}

/** One draw from `policy`, with one call of `random`, which returns a number from 0 up to 1. */
export function decide(
  view: SeatView,
  persona: Persona,
  random: () => number,
  memories?: Memories,
): Move {
  return drawMove(policy(view, persona, memories), random);
}
