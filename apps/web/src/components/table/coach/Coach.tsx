import type { SeatView } from '@liars-dice/projection';
import { type Bid, bidOdds, standingBid } from '@liars-dice/rules';
import type { JSX } from 'preact';
import { COACH, coachFigure, coachSentence } from '../../../copy/coach';
import './Coach.css';

function Gauge({ label, bid, view }: { label: string; bid: Bid; view: SeatView }): JSX.Element {
  const chance = bidOdds(view.table, bid, view);
  return (
    <p class="coach__gauge" style={{ '--chance': chance }}>
      <span aria-hidden="true">{label}</span>
      <b aria-hidden="true">{coachFigure(chance)}</b>
      <span class="visually-hidden">{coachSentence(label, bid, chance)}</span>
    </p>
  );
}

/** The exact odds of the standing bid and of the one being built, from one seat's view alone. */
export function Coach({ view, draft }: { view: SeatView; draft: Bid | null }): JSX.Element {
  const standing = standingBid(view.table);
  return (
    <div class="coach">
      {standing && <Gauge label={COACH.standing} bid={standing} view={view} />}
      {draft && (
        <div aria-live="polite" aria-atomic="true">
          <Gauge label={standing ? COACH.draft : COACH.opening} bid={draft} view={view} />
        </div>
      )}
      {!standing && !draft && <p>{COACH.waiting}</p>}
    </div>
  );
}
