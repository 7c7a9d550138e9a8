import { applyBid, biddingTable, refusePhase, refuseTurn } from './bidding';
import { refuseCall } from './calls';
import { type Face, isFace } from './dice';
import { type ActionErrorCode, type Failure, fail, LiarsDiceError } from './errors';
import { describe, isFields, isIntegerIn, isList } from './guards';
import { settleCall } from './round-end';
import { parseRuleSet, type RuleSet, type RuleSetName } from './rule-set';
import type { Action, Match, Table } from './table';

/** How a match starts. */
export interface MatchSetup {
  readonly rules: RuleSetName | RuleSet;
  /** 2 to 6. */
  readonly players: number;
  /** The seat that opens the first round; 0 by default. */
  readonly opener?: number;
}

/** The next state, or why the action was refused. */
export type ActionResult = { readonly ok: true; readonly match: Match } | Failure<ActionErrorCode>;

export function checkPlayers(players: unknown): asserts players is number {
  if (isIntegerIn(players, 2, 6)) return;
  throw new LiarsDiceError(
    'invalid-players',
    `players must be 2 to 6, but got ${describe(players)}.`,
  );
}

export function matchFromUncheckedSetup(setup: unknown): Match {
  const { rules: wanted, players, opener = 0 } = isFields(setup) ? setup : { rules: setup };
  const parsed = parseRuleSet(wanted);
  if (!parsed.ok) throw new LiarsDiceError(parsed.error.code, parsed.error.message);
  checkPlayers(players);
  if (!isIntegerIn(opener, 0, players - 1)) {
    throw new LiarsDiceError(
      'invalid-opener',
      `opener must be a seat from 0 to ${players - 1}, but got ${describe(opener)}.`,
    );
  }
  const { rules } = parsed;
  const diceCounts = new Array<number>(players).fill(rules.dice);
  return {
    table: {
      rules,
      phase: 'rolling',
      round: 1,
      turn: opener,
      lives: diceCounts.map((dice) =>
        rules.stakes.kind === 'hearts' ? rules.stakes.hearts : dice,
      ),
      diceCounts,
      bids: [],
      history: [],
      winner: null,
    },
    hands: diceCounts.map(() => []),
  };
}

/** A match that waits for its first roll. Throws a `LiarsDiceError` on a bad set-up. */
export function createMatch(setup: MatchSetup): Match {
  return matchFromUncheckedSetup(setup);
}

function copyHand(given: unknown, dice: number): Face[] | undefined {
  if (!isList(given) || given.length !== dice) return undefined;
  const hand = new Array<Face>(dice);
  for (let index = 0; index < dice; index++) {
    const die = given[index];
    if (!isFace(die)) return undefined;
    hand[index] = die;
  }
  return hand;
}

function applyRoll(table: Table, given: unknown): ActionResult {
  if (table.phase !== 'rolling') return refusePhase(table);
  const { diceCounts } = table;
  if (!isList(given) || given.length !== diceCounts.length) {
    return fail(
      'invalid-hands',
      `hands must list one hand for each of ${diceCounts.length} seats.`,
    );
  }
  const hands = new Array<Face[]>(diceCounts.length);
  for (let seat = 0; seat < diceCounts.length; seat++) {
    const dice = diceCounts[seat] ?? 0;
    const hand = copyHand(given[seat], dice);
    if (!hand)
      return fail('invalid-hands', `Seat ${seat}'s hand must list ${dice} of the faces 1 to 6.`);
    hands[seat] = hand;
  }
  return { ok: true, match: { table: biddingTable(table, table.turn, table.bids), hands } };
}

function dispatch(match: Match, action: unknown): ActionResult {
  const { table } = match;
  if (!isFields(action)) {
    return fail('invalid-action', `An action must be an object, but got ${describe(action)}.`);
  }
  const { type } = action;
  switch (type) {
    case 'roll':
      return applyRoll(table, action.hands);
    case 'bid': {
      const next = refuseTurn(table, action.seat) ?? applyBid(table, action);
      return next.ok ? { ok: true, match: { table: next.table, hands: match.hands } } : next;
    }
    case 'challenge':
      return (
        refuseTurn(table, action.seat) ??
        refuseCall(table) ?? { ok: true, match: settleCall(match, type) }
      );
    default:
      return fail(
        'invalid-action',
        `type must be roll, bid or challenge, but got ${describe(type)}.`,
      );
  }
}

export function applyUncheckedAction(match: Match, action: unknown): ActionResult {
  try {
    return dispatch(match, action);
  } catch {
    // Only a getter or proxy in the action, or a value that is no match, can get here.
    return fail('invalid-action', 'The action or the match could not be read: pass plain JSON.');
  }
}

/**
 * The one step of the game. It never throws and never changes its input, whatever `action` is.
 * The next state shares its unchanged parts with `match`, so treat both as read-only.
 */
export function applyAction(match: Match, action: Action): ActionResult {
  return applyUncheckedAction(match, action);
}
