import type { SeatView } from '@liars-dice/projection';
import {
  type Bid,
  FACES,
  facesByRank,
  type Move,
  resolveMove,
  standingBid,
  wildsLocked,
} from '@liars-dice/rules';
import { Lock, Minus, Plus } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { bidWords } from '../../../copy/bids';
import type { Cast } from '../../../copy/grammar';
import {
  DOCK,
  faceCardLabel,
  leastQuantityText,
  turnBriefing,
  turnText,
} from '../../../copy/table';
import {
  choosesWilds,
  type Draft,
  firstDraft,
  leastBid,
  withFace,
  withNoWilds,
  withStep,
} from '../../../model/bidding/draft';
import { BidChip } from '../../ui/BidChip';
import { Button, IconButton } from '../../ui/Button';
import { Die } from '../../ui/Die';
import { Switch } from '../../ui/Switch';
import { takeFocus } from '../../ui/take-focus';
import { useShortcuts } from '../../ui/use-shortcuts';
import './Dock.css';

export interface DockProps {
  view: SeatView;
  cast: Cast;
  onMove: (move: Move) => void;
  /** Narrows the legal moves, for a scripted lesson. */
  allow?: ((move: Move) => boolean) | undefined;
  /** A line of advice about the bid being built. */
  coach?: ((draft: Bid | null) => ComponentChildren) | undefined;
  /** Replaces the line that says whose turn it is. */
  prompt?: ComponentChildren;
}

export function Dock({
  view,
  cast,
  onMove,
  allow = () => true,
  coach,
  prompt,
}: DockProps): JSX.Element {
  const { table, seat, hand } = view;
  const isMine = table.phase === 'bidding' && table.turn === seat;
  const turnId = JSON.stringify([table.round, table.turn, table.bids]);
  const [edited, setEdited] = useState<{ turnId: string; draft: Draft }>();
  const draft = edited?.turnId === turnId ? edited.draft : firstDraft(table);
  const edit = (next: Draft): void => setEdited({ turnId, draft: next });

  const bid = isMine ? draft.bid : null;
  const offer = (move: Move): (() => void) | undefined =>
    resolveMove(table, move).ok && allow(move) ? () => onMove(move) : undefined;
  const onRaise = bid ? offer({ type: 'bid', seat, ...bid }) : undefined;
  const onCall = offer({ type: 'challenge', seat });
  const [fewer, more] = ([-1, 1] as const).map((step) => {
    const next = withStep(table, draft, step);
    return isMine && next !== draft ? () => edit(next) : undefined;
  });
  const toggleWilds = (): void => edit(withNoWilds(table, draft, !draft.noWilds));

  useShortcuts(
    isMine
      ? {
          ...Object.fromEntries(
            FACES.map((face) => [face, () => edit(withFace(table, draft, face))]),
          ),
          ArrowUp: more,
          ArrowRight: more,
          ArrowDown: fewer,
          ArrowLeft: fewer,
          w: choosesWilds(table) ? toggleWilds : undefined,
          r: onRaise,
          c: onCall,
        }
      : {},
  );

  const dock = useRef<HTMLElement>(null);
  const status = useRef<HTMLDivElement>(null);
  const briefingId = useId();
  // Focus waits inside the dock and comes back to it, so that each turn's briefing is read out.
  useLayoutEffect(() => takeFocus(isMine ? dock.current : status.current), [isMine]);
  const whoseTurn = turnText(cast, table.turn, !standingBid(table));

  return (
    <section
      ref={dock}
      class={isMine ? 'dock dock--mine' : 'dock'}
      aria-label={isMine ? whoseTurn : DOCK.label}
      aria-describedby={briefingId}
      tabIndex={-1}
    >
      <p id={briefingId} hidden>
        {isMine && turnBriefing(cast, seat, hand, standingBid(table))}
      </p>
      <div ref={status} tabIndex={-1}>
        {prompt ?? <p class="dock__turn">{whoseTurn}</p>}
      </div>
      {coach && <div class="dock__coach">{coach(bid)}</div>}

      <fieldset class="dock__faces" aria-label={DOCK.faces}>
        {facesByRank(table).map((face) => {
          const least = isMine ? leastBid(table, face, draft.noWilds)?.quantity : undefined;
          return (
            <button
              key={face}
              type="button"
              class="face-card"
              aria-label={faceCardLabel(face, least)}
              aria-pressed={bid?.face === face}
              disabled={least === undefined}
              onClick={() => edit(withFace(table, draft, face))}
            >
              {least !== undefined && leastQuantityText(least)}
              <Die face={face} decorative />
            </button>
          );
        })}
      </fieldset>

      <div class="dock__amount">
        <div class="dock__stepper">
          <IconButton
            label={DOCK.fewer}
            icon={Minus}
            aria-disabled={!fewer}
            data-repeatable
            onClick={fewer}
          />
          <output class="dock__draft">
            <span aria-hidden="true">{bid && <BidChip bid={bid} />}</span>
            {bid && <span class="visually-hidden">{bidWords(bid)}</span>}
            {isMine && !bid && <small>{DOCK.noRaise}</small>}
          </output>
          <IconButton
            label={DOCK.more}
            icon={Plus}
            aria-disabled={!more}
            data-repeatable
            onClick={more}
          />
        </div>
        {choosesWilds(table) && (
          <Switch
            label={DOCK.noWilds}
            checked={draft.noWilds}
            disabled={!isMine}
            onChange={toggleWilds}
          />
        )}
        {wildsLocked(table) && (
          <p class="dock__locked">
            <Lock size={16} aria-hidden="true" />
            {DOCK.locked}
          </p>
        )}
      </div>

      <div class="dock__actions">
        <Button variant="danger" disabled={!onCall} onClick={onCall}>
          {DOCK.call}
        </Button>
        <Button variant="primary" disabled={!onRaise} onClick={onRaise}>
          {DOCK.raise}
        </Button>
      </div>
    </section>
  );
}
