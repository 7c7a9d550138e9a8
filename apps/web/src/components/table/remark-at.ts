import type { Table } from '@liars-dice/rules';
import { castOf, type Player } from '../../model/match/match-options';
import { memoryTalk } from '../characters/memory-talk';
import { type Remark, tableTalk } from '../characters/table-talk';

/** What a character says now. Among several people a "you" would point at nobody, so it goes unsaid. */
export function remarkAt(table: Table, seats: readonly Player[]): Remark | null {
  const characters = seats.map((player) => (player.kind === 'bot' ? player.character : null));
  const remark = memoryTalk(table, seats) ?? tableTalk(table, characters);
  const isUnclear = castOf(seats).you === null && /\byour?\b/i.test(remark?.text ?? '');
  return isUnclear ? null : remark;
}
