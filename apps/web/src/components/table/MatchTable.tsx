import { eventLog, type TableEvent } from '@liars-dice/projection';
import type { Face, Table } from '@liars-dice/rules';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { castOf, type Player } from '../../model/match/match-options';
import { Dock, type DockProps } from './dock/Dock';
import { Felt } from './Felt';
import { useLog } from './log/use-log';
import { RoundStatus } from './RoundStatus';
import { remarkAt } from './remark-at';
import { RevealPanel } from './reveal/RevealPanel';
import { useRevealProgress } from './reveal/use-reveal-progress';
import { TableLayout } from './TableLayout';
import { tableAtCall } from './table-at-call';
import { useCommentary } from './use-commentary';

interface Props extends Pick<DockProps, 'onMove' | 'allow' | 'coach' | 'prompt'> {
  table: Table;
  seats: readonly Player[];
  /** The seat at the bottom of the screen, for which the dock plays. */
  near: number;
  hand: readonly Face[];
  /** Shows the last round's reveal in place of the dock. */
  revealing: boolean;
  /** The buttons under a reveal, drawn once it has played out. */
  afterReveal: ComponentChildren;
  /** Buttons for the upper right, after Log. */
  header: ComponentChildren;
  /** Stands in for the dock, or for the table and the dock. */
  instead?: { table?: ComponentChildren; panel: ComponentChildren } | undefined;
}

/** While the cups lift, the log stops at the call, so that it spoils nothing. */
function eventsSoFar(table: Table, isLifting: boolean): TableEvent[] {
  const events = eventLog(table);
  if (!isLifting) return events;
  return events.slice(
    0,
    events.findLastIndex(({ type }) => type === 'reveal'),
  );
}

/** A whole table drawn from one seat's view. It holds no match and stores nothing. */
export function MatchTable(props: Props): JSX.Element {
  const { table, seats, near, hand, revealing, afterReveal, header, instead, ...dock } = props;
  const cast = castOf(seats);
  const result = revealing ? table.history.at(-1) : undefined;
  const progress = useRevealProgress(result);
  const isLifting = !!result && !progress.done;
  const events = useMemo(() => eventsSoFar(table, isLifting), [table, isLifting]);
  const log = useLog(events, cast, table.rules);
  useCommentary(events, seats, table.rules);

  const panel = result ? (
    <RevealPanel table={table} result={result} cast={cast} progress={progress}>
      {afterReveal}
    </RevealPanel>
  ) : (
    (instead?.panel ?? <Dock view={{ seat: near, hand, table }} cast={cast} {...dock} />)
  );

  return (
    <TableLayout
      header={
        <>
          <RoundStatus table={tableAtCall(table)} />
          {log.button}
          {header}
        </>
      }
      aside={log.panel}
      table={
        instead?.table ?? (
          <Felt
            table={isLifting ? tableAtCall(table) : table}
            seats={seats}
            near={near}
            hand={hand}
            reveal={result && { result, progress }}
            talk={isLifting ? null : remarkAt(table, seats)}
          />
        )
      }
      panel={panel}
    />
  );
}
