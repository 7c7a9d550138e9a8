import { diceInPlay, type Table } from '@liars-dice/rules';
import type { JSX } from 'preact';
import { diceInPlayText, roundTitle, TABLE } from '../../copy/table';
import './RoundStatus.css';

export function RoundStatus({ table }: { table: Table }): JSX.Element {
  return (
    <div class="round-status">
      <p class="round-status__dice">{diceInPlayText(diceInPlay(table))}</p>
      <p class="round-status__round">
        {roundTitle(table.round)} {table.palifico && <b>{TABLE.palifico}</b>}
      </p>
    </div>
  );
}
