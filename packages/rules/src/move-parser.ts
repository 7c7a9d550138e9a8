import { isTable, NOT_A_TABLE } from './checks';
import { isFace } from './dice';
import { type ActionErrorCode, type Failure, fail } from './errors';
import { describe } from './guards';
import { resolveMove } from './moves';
import type { Move, ResolvedMove, Table } from './table';

const LONGEST_MOVE = 100;

const CHALLENGE = /^(call )?(liar|challenge|call|bluff|dudo)$/;
const EXACT = /^(call )?(exact|exactly|spot ?on|calza)$/;

/** Quantity, face, and perhaps no-wilds or wild. `[^i]` keeps the x of "six" from meaning times. */
const BID =
  /^(?:bid )?(.*?[^i])(?: ?[x×*] ?| )([1-6]|one|ace|two|three|four|five|six)(?:['’]?e?s)?,? ?(?:(n|no ?wilds?)|(w|wilds?))?$/;

const UNITS = 'one two three four five six seven eight nine';
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'ten twenty thirty forty fifty sixty';

function placeIn(words: string, word = ''): number {
  return words.split(' ').indexOf(word) + 1;
}

/** Digits, or English words up to sixty-nine. Anything else gives 0. */
function readNumber(text: string): number {
  if (/^\d{1,3}$/.test(text)) return Number(text);
  const [first, second, third] = text.split(' ');
  const tens = placeIn(TENS, first) * 10;
  if (second === undefined) return placeIn(`${UNITS} ${TEENS}`, first) || tens;
  const units = placeIn(UNITS, second);
  return tens >= 20 && units > 0 && third === undefined ? tens + units : 0;
}

/** Lower case, with single spaces between words and no closing punctuation. */
function plainWords(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/([a-z])-(?=[a-z])/g, '$1 ')
    .replace(/\s+/g, ' ')
    .replace(/[ .!]+$/, '');
}

function readMove(words: string, seat: number): Move | undefined {
  if (CHALLENGE.test(words)) return { type: 'challenge', seat };
  if (EXACT.test(words)) return { type: 'exact', seat };
  const [, quantityText = '', faceText = '', plain, wild] = BID.exec(words) ?? [];
  const quantity = readNumber(quantityText);
  const face = faceText === 'ace' ? 1 : readNumber(faceText);
  if (quantity === 0 || !isFace(face)) return undefined;
  return { type: 'bid', seat, quantity, face, wild: plain || wild ? !plain : undefined };
}

/**
 * Reads a move for the seat to act as a person would type it, and checks that it is legal: `3x5`,
 * `3 5`, `three fives`, `3x5n`, `liar` or `exact`. A bid that does not say is as wild as the rules give.
 */
export function parseMove(
  table: Table,
  text: string,
): { readonly ok: true; readonly move: ResolvedMove } | Failure<ActionErrorCode | 'invalid-move'> {
  if (!isTable(table)) return fail('invalid-table', NOT_A_TABLE);
  const typed = typeof text === 'string' ? text.trim() : '';
  const move = typed.length <= LONGEST_MOVE ? readMove(plainWords(typed), table.turn) : undefined;
  if (move) return resolveMove(table, move);
  return fail(
    'invalid-move',
    `A move reads like 3x5, 3 5, three fives, liar or exact, but got ${describe(text)}.`,
  );
}
