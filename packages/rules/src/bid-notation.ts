import { isFace } from './dice';
import { type Failure, fail } from './errors';
import { describe } from './guards';
import type { Bid, ProposedBid } from './table';
import { wholeBid } from './wilds';

const NOTATION = /^([1-9]\d{0,2}) ?[x×] ?([1-6]) ?(n?)$/i;

/** A bid in short notation: `3x5` is wild or does not say, `3x5n` is no-wilds, and `3x1` is on 1s. */
export function formatBid(bid: ProposedBid): string {
  const { quantity, face, wild } = wholeBid({}, bid);
  return `${quantity}x${face}${wild || face === 1 ? '' : 'n'}`;
}

/** Reads what `formatBid` writes, in any letter case, also with `×` or single spaces. */
export function parseBid(
  text: string,
): { readonly ok: true; readonly bid: Bid } | Failure<'invalid-bid'> {
  const parts = typeof text === 'string' ? NOTATION.exec(text.trim()) : null;
  const face = Number(parts?.[2]);
  if (!parts || !isFace(face)) {
    return fail('invalid-bid', `A bid reads like 3x5, 3x5n or 3x1, but got ${describe(text)}.`);
  }
  return { ok: true, bid: { quantity: Number(parts[1]), face, wild: face !== 1 && !parts[3] } };
}
