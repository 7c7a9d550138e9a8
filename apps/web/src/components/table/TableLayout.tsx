import type { ComponentChildren, JSX } from 'preact';
import { TABLE } from '../../copy/table';
import './TableLayout.css';

interface Props {
  header: ComponentChildren;
  table: ComponentChildren;
  /** The dock, or whatever stands in for it. */
  panel: ComponentChildren;
  /** Lies over the table on a phone, and beside it where there is room. */
  aside?: ComponentChildren;
}

export function TableLayout({ header, table, panel, aside }: Props): JSX.Element {
  return (
    <main class="table-layout">
      <h1 class="visually-hidden">{TABLE.heading}</h1>
      <div class="table-layout__header">{header}</div>
      {aside && <div class="table-layout__aside">{aside}</div>}
      <div class="table-layout__table">{table}</div>
      <div class="table-layout__panel">{panel}</div>
    </main>
  );
}
