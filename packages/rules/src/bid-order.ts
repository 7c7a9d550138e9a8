import { badArgument, checkFace, checkTable, isTable } from './checks';
import { FACES, type Face, isFace } from './dice';
import type { RuleSet } from './rule-set';
import type { Bid, ProposedBid, Table } from './table';
import { diceInPlay, playersIn, standingBid } from './table-queries';
import { type OnesRules, onesRules, resolveWild, wholeBid, wildChoices } from './wilds';

export const FIVE_OF_A_KIND_GIVES = 6;

function rank({ onesRank }: OnesRules, face: Face): number {
  return face === 1 && onesRank === 'highest' ? 7 : face;
}

function weight({ wilds }: OnesRules, wild: boolean): number {
  return !wild && (wilds === 'per-bid' || wilds === 'ones-double') ? 2 : 1;
}

function compare(ones: OnesRules, a: Bid, b: Bid): number {
  return (
    a.quantity * weight(ones, a.wild) - b.quantity * weight(ones, b.wild) ||
    rank(ones, a.face) - rank(ones, b.face)
  );
}

/**
 * Positive when `a` is higher than `b`, negative when lower, and 0 when they tie. Pass the table
 * where you have one: a rule set alone cannot know that the round is palifico.
 */
export function compareBids(rules: RuleSet | Table, a: ProposedBid, b: ProposedBid): number {
  const ones = isTable(rules) ? onesRules(rules) : rules;
  if (!ones?.onesRank) badArgument('invalid-rules', 'rules', 'a rule set or a table', rules);
  return compare(ones, wholeBid(rules, a), wholeBid(rules, b));
}

/** Where a face ranks in this round, from 0 for the lowest to 5. */
export function faceRank(table: Table, face: Face): number {
  checkFace(face);
  return facesByRank(table).indexOf(face);
}

/** The six faces as they rank in this round, lowest first. */
export function facesByRank(table: Table): Face[] {
  checkTable(table);
  return onesRules(table).onesRank === 'highest' ? [2, 3, 4, 5, 6, 1] : [1, 2, 3, 4, 5, 6];
}

/** The face that the seat to act must keep in a palifico round, or `undefined` if it may choose. */
export function lockedFace(table: Table): Face | undefined {
  checkTable(table);
  if (!table.palifico) return undefined;
  const mayChange =
    table.rules.palifico === 'one-die-may-change' && table.diceCounts[table.turn] === 1;
  return mayChange ? undefined : standingBid(table)?.face;
}

/** Why the next bid may not be on `face`, whatever its quantity. */
export function faceBar(table: Table, face: Face): 'face-locked' | 'opening-on-ones' | undefined {
  if (table.palifico) return (lockedFace(table) ?? face) === face ? undefined : 'face-locked';
  const barred = face === 1 && table.rules.openOnOnes === false && table.bids.length === 0;
  return barred ? 'opening-on-ones' : undefined;
}

/** The greatest quantity that may be bid: the most that the hands in play could give. */
export function maximumQuantity(table: Table): number {
  checkTable(table);
  return table.rules.specialHands ? FIVE_OF_A_KIND_GIVES * playersIn(table) : diceInPlay(table);
}

/** The least quantity that would open or raise, before the cap is applied. */
export function quantityNeeded(table: Table, face: Face, wild: boolean): number {
  const standing = standingBid(table);
  if (!standing) return table.rules.openingFloor ? playersIn(table) + (face === 1 ? 0 : 1) : 1;
  const ones = onesRules(table);
  const tying = (standing.quantity * weight(ones, standing.wild)) / weight(ones, wild);
  return rank(ones, face) > rank(ones, standing.face) ? Math.ceil(tying) : Math.floor(tying) + 1;
}

/** The least legal quantity on `face`, or `undefined` when no such bid is legal now. */
export function minimumQuantity(table: Table, face: Face, wild?: boolean): number | undefined {
  checkTable(table);
  if (table.phase !== 'bidding' || !isFace(face) || faceBar(table, face)) return undefined;
  const resolved = resolveWild(table, face, wild);
  if (resolved === undefined) return undefined;
  const needed = quantityNeeded(table, face, resolved);
  return needed <= maximumQuantity(table) ? needed : undefined;
}

/** Every legal bid, ascending, with the wild one first on a tie. Empty outside bidding. */
export function legalBids(table: Table): Bid[] {
  const bids: Bid[] = [];
  const most = maximumQuantity(table);
  for (const face of FACES) {
    for (const wild of wildChoices(table, face)) {
      const least = minimumQuantity(table, face, wild) ?? most + 1;
      for (let quantity = least; quantity <= most; quantity++) bids.push({ quantity, face, wild });
    }
  }
  const ones = onesRules(table);
  // The sort is stable, so a wild bid stays ahead of the no-wilds bid that it ties.
  return bids.sort((a, b) => compare(ones, a, b));
}
