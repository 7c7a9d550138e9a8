import type { Bid, Face, RuleSet } from '@liars-dice/rules';

export const BID_COPY = { noWilds: 'no wilds' };

const SMALL_NUMBERS = (
  'no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen ' +
  'sixteen seventeen eighteen nineteen'
).split(' ');

/** Quantities are spelled out, because "12 5s" is hard to read and worse to hear. */
export function numberWord(count: number): string {
  if (count < 20) return SMALL_NUMBERS[count] ?? String(count);
  if (count >= 40) return String(count);
  const tens = count < 30 ? 'twenty' : 'thirty';
  return count % 10 === 0 ? tens : `${tens}-${numberWord(count % 10)}`;
}

/** "three 5s", "one 5" or "no 5s". */
export function faceCount(count: number, face: Face): string {
  return `${numberWord(count)} ${face}${count === 1 ? '' : 's'}`;
}

/** Whether a bid needs saying that 1s do not help it: not on 1s, nor in rules that have no wilds. */
export function isNoWilds(bid: Bid, rules?: RuleSet): boolean {
  return !bid.wild && bid.face !== 1 && rules?.wilds !== 'never';
}

/** "three 5s" or "three 5s (no wilds)". */
export function bidWords(bid: Bid, rules?: RuleSet): string {
  const claim = faceCount(bid.quantity, bid.face);
  return isNoWilds(bid, rules) ? `${claim} (${BID_COPY.noWilds})` : claim;
}

export function dieName(face: Face, mark?: 'counts' | 'wild' | 'idle'): string {
  const note = { counts: ', counts', wild: ', counts as wild', idle: '' }[mark ?? 'idle'];
  return `Die showing ${face}${note}`;
}
