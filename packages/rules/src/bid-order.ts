import { FACES, type Face, isFace } from './dice';
import type { RuleSet } from './rule-set';
import { type Bid, diceInPlay, playersIn, standingBid, type Table } from './table';

export const FIVE_OF_A_KIND_GIVES = 6;

function rank(rules: RuleSet, face: Face): number {
  return face === 1 && rules.onesRank === 'highest' ? 7 : face;
}

function weight(rules: RuleSet, wild: boolean): number {
  return !wild && rules.wilds === 'per-bid' ? 2 : 1;
}

/** Positive when `a` is higher than `b`, negative when lower, and 0 when they tie. */
export function compareBids(rules: RuleSet, a: Bid, b: Bid): number {
  return (
    a.quantity * weight(rules, a.wild) - b.quantity * weight(rules, b.wild) ||
    rank(rules, a.face) - rank(rules, b.face)
  );
}

/** Where a face ranks in this round, from 0 for the lowest to 5. */
export function faceRank(table: Table, face: Face): number {
  return facesByRank(table).indexOf(face);
}

/** The six faces as they rank in this round, lowest first. */
export function facesByRank(table: Table): Face[] {
  return table.rules.onesRank === 'highest' ? [2, 3, 4, 5, 6, 1] : [1, 2, 3, 4, 5, 6];
}

/** Whether a bid on 1s has turned wilds off for the rest of this round. */
export function wildsLocked(table: Table): boolean {
  return table.rules.wilds === 'until-ones-bid' && standingBid(table)?.wild === false;
}

/** What an omitted `wild` means for the next bid on `face`. */
export function defaultWild(table: Table, face: Face): boolean {
  return face !== 1 && !wildsLocked(table);
}

/** The wild state that the next bid would have, or `undefined` if the rules forbid `wild`. */
export function resolveWild(table: Table, face: Face, wild?: boolean): boolean | undefined {
  const given = defaultWild(table, face);
  if (face === 1 || wild === undefined || wild === given) return given;
  return table.rules.wilds === 'per-bid' ? wild : undefined;
}

/** The wild states that the next bid on `face` may have, the default first. */
export function wildChoices(table: Table, face: Face): readonly boolean[] {
  const given = defaultWild(table, face);
  return given && table.rules.wilds === 'per-bid' ? [true, false] : [given];
}

/** The greatest quantity that may be bid: the most that the hands in play could give. */
export function maximumQuantity(table: Table): number {
  return table.rules.specialHands ? FIVE_OF_A_KIND_GIVES * playersIn(table) : diceInPlay(table);
}

/** The least quantity that would open or raise, before the cap is applied. */
export function quantityNeeded(table: Table, face: Face, wild: boolean): number {
  const { rules } = table;
  const standing = standingBid(table);
  if (!standing) return rules.openingFloor ? playersIn(table) + (face === 1 ? 0 : 1) : 1;
  const tying = (standing.quantity * weight(rules, standing.wild)) / weight(rules, wild);
  return rank(rules, face) > rank(rules, standing.face) ? Math.ceil(tying) : Math.floor(tying) + 1;
}

/** The least legal quantity on `face`, or `undefined` when no such bid is legal now. */
export function minimumQuantity(table: Table, face: Face, wild?: boolean): number | undefined {
  if (table.phase !== 'bidding' || !isFace(face)) return undefined;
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
  // The sort is stable, so a wild bid stays ahead of the no-wilds bid that it ties.
  return bids.sort((a, b) => compareBids(table.rules, a, b));
}
