import type { SeatView } from '@liars-dice/projection';
import { FACES, LiarsDiceError, type Move, type Table } from '@liars-dice/rules';
import { checkPlayable, type Persona } from '../personas/persona';
import { scoped } from '../ranges/vectors';
import { moveOf } from '../tree/candidates';
import { type Strategy, stateOf } from '../tree/public-state';
import { callChances } from './calls';
import { type Memories, Observer } from './observer';
import { strategyOf } from './strategy';

/** A move and the chance that a bot makes it. */
export interface Choice {
  readonly action: Move;
  readonly probability: number;
}

const notFromAMatch = (): LiarsDiceError =>
  new LiarsDiceError('invalid-view', 'The view does not come from a match.');

export function checkView(view: SeatView, mayBeOutOfTurn = false): void {
  const { table, seat, hand } = view ?? {};
  if (!Array.isArray(table?.diceCounts) || !Array.isArray(hand)) {
    throw new LiarsDiceError('invalid-view', "Expected a seat's view, { seat, hand, table }.");
  }
  if (table.phase !== 'bidding' || (table.turn !== seat && !mayBeOutOfTurn)) {
    const state =
      table.phase === 'bidding' ? `seat ${table.turn} is to move` : `the phase is ${table.phase}`;
    throw new LiarsDiceError('not-your-turn', `Seat ${seat} has no move to make: ${state}.`);
  }
  if (!table.lives?.[seat]) throw notFromAMatch();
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

/** A checked view's calls, with their share of `probability`. What is left is the chance of keeping quiet. */
export function callChoices(
  view: SeatView,
  persona: Persona,
  observer: Observer,
  probability = 1,
): Choice[] {
  const calls = scoped(() => callChances(view, persona, observer.knowledgeAt(view.table)));
  return calls.flatMap(({ call, probability: share }) =>
    call === 'pass' || share === 0
      ? []
      : { action: { type: call, seat: view.seat }, probability: share * probability },
  );
}

/** A strategy's choices for a checked view, in which a challenge still stands for a double too. */
export function treeChoices(view: SeatView, strategy: Strategy): Choice[] {
  const state = stateOf(view.table);
  const choices: Choice[] = [];
  scoped(() => {
    const chances = state.chances(strategy, state.space.indexOf(view.hand));
    state.candidates.forEach((candidate, index) => {
      const probability = chances[index]!;
      if (probability > 0) choices.push({ action: moveOf(candidate, view.seat), probability });
    });
  });
  if (choices.length === 0) throw notFromAMatch();
  return choices;
}

/** A checked view's choices. With the `draw` that will pick one, it works out only what could change the pick. */
export function choicesOf(
  view: SeatView,
  persona: Persona,
  observer: Observer,
  draw?: number,
): Choice[] {
  const { double, rules } = view.table;
  if (double) return callChoices(view, persona, observer);
  // A draw that lands on the challenge also picks between that and a double, which needs true chances.
  const knowledge = observer.knowledgeAt(view.table, rules.doubling ? undefined : draw);
  const choices = treeChoices(view, strategyOf(persona, knowledge));
  if (!rules.doubling || (draw !== undefined && drawMove(choices, () => draw).type !== 'challenge'))
    return choices;
  return choices.flatMap((choice) =>
    choice.action.type === 'challenge'
      ? callChoices(view, persona, observer, choice.probability)
      : choice,
  );
}

/** One call of `random`, checked. */
export function drawOf(random: () => number): number {
  const draw = typeof random === 'function' ? random() : undefined;
  if (typeof draw === 'number' && draw >= 0 && draw <= 1) return draw;
  throw new LiarsDiceError('invalid-random', 'random must return a number from 0 up to 1.');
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

/** A bot's strategy in the round at a table, for the seat to move there. */
export type StrategyAt = (table: Table) => Strategy;

/** A persona's. Ask one about many tables: it reads a history once. */
export function personaStrategies(persona: Persona, memories?: Memories): StrategyAt {
  let observer: Observer | undefined;
  return (table) => {
    if (!observer?.follows(table, table.turn)) observer = observerOf(table, persona, memories);
    return strategyOf(persona, observer.knowledgeAt(table));
  };
}

/** One draw from a policy's choices, with one call of `random`. */
export function drawMove(choices: readonly Choice[], random: () => number): Move {
  let left = drawOf(random);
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
