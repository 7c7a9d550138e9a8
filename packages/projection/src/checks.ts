import { LiarsDiceError, type Table } from '@liars-dice/rules';

/** For callers without types, who may pass the view or the match in place of its table. */
export function checkTable(table: Table): void {
  if (Array.isArray(table?.history)) return;
  throw new LiarsDiceError(
    'invalid-table',
    'Expected a table, such as host.table() or view.table.',
  );
}
