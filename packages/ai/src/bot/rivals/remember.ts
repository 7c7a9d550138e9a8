// biome-ignore lint/style/noRestrictedImports: only the table is kept, whose history is public.
import { LiarsDiceError, type MatchRecord, replayRecord } from '@liars-dice/rules';
import { afterRound, checkedMemory, type Memory } from './memory';

/**
 * A memory of whoever sat in `seat`, with a record's finished rounds added. A round that is still
 * in play is not read. Throws a `LiarsDiceError` on a bad memory, record or seat.
 */
export function remember(memory: Memory | undefined, record: MatchRecord, seat: number): Memory {
  const before = checkedMemory(memory);
  const { table } = replayRecord(record);
  if (!Number.isInteger(seat) || table.lives[seat] === undefined) {
    const message = `seat must be a whole number from 0 to ${table.lives.length - 1}.`;
    throw new LiarsDiceError('invalid-seat', message);
  }
  const after = table.history.reduce(
    (sofar, _, index) => afterRound(sofar, table, index, seat),
    before,
  );
  const matches = after.matches + (table.history.length > 0 ? 1 : 0);
  return { ...after, matches, evidence: [...after.evidence] };
}
