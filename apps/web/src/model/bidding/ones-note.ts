import { standingBid, type Table, wildsLocked } from '@liars-dice/rules';

export type OnesNote = 'locked' | 'never' | 'barred' | 'double';

/** What the bidder most needs to know about 1s just now, if anything. */
export function onesNote(table: Table): OnesNote | undefined {
  const { rules } = table;
  if (table.palifico) return 'never';
  if (rules.openOnOnes === false && !standingBid(table)) return 'barred';
  if (wildsLocked(table)) return 'locked';
  if (rules.wilds === 'never') return 'never';
  return rules.wilds === 'ones-double' ? 'double' : undefined;
}
