import type { SeatView } from '@liars-dice/projection';
import { type Bid, bidOdds, type Move, type RecordLabels } from '@liars-dice/rules';
import { Instinct } from '../bot/instinct';
import { policy } from '../bot/policy';
import { Position } from '../position/position';
import { isBluff } from '../ranges/bluff';
import { moveKey, spelledOut } from './moves';
import { playsAsRecorded, recordedPersona } from './seat-models';

/** How likely a bid looked to a bot. */
export interface SeenOdds {
  readonly bid: Bid;
  /** The exact odds given its own dice. */
  readonly byHand: number;
  /** The same after weighing its rivals' bids, or `null` where it gave the bid no thought. */
  readonly believed: number | null;
}

/** The odds that a bot saw as it moved. */
export interface BotOdds {
  /** The bid that it faced, unless it opened. */
  readonly standing: SeenOdds | null;
  /** The bid that it made, unless it called. */
  readonly raise: SeenOdds | null;
  readonly bluff: boolean;
  /** How often it makes this move here, or `null` if its scorer has changed since. */
  readonly frequency: number | null;
}

/** The odds behind a move, or `undefined` if the record has no persona for its seat. */
export function botOdds(view: SeatView, move: Move, labels: RecordLabels): BotOdds | undefined {
  const persona = recordedPersona(labels, view.seat);
  if (!persona) return undefined;
  const { table, seat } = view;
  const made = spelledOut(table, move);
  const position = new Position(table);
  const beliefs = new Instinct(position, persona).beliefs(position.space.indexOf(view.hand));

  function seen({ quantity, face, wild }: Bid, candidate: Move): SeenOdds {
    const bid = { quantity, face, wild };
    const believed =
      beliefs[
        position.indexOf(candidate.type === 'bid' ? { ...bid, type: 'bid', seat } : candidate)
      ];
    return { bid, byHand: bidOdds(table, bid, view), believed: believed ?? null };
  }

  const standing = table.bids.at(-1);
  const raise = made.type === 'bid' ? seen({ wild: false, ...made }, made) : null;
  const choice = policy(view, persona).find(({ action }) => moveKey(action) === moveKey(made));
  return {
    standing: standing ? seen(standing, { type: 'challenge', seat }) : null,
    raise,
    bluff: raise !== null && isBluff(view, raise.bid),
    frequency: playsAsRecorded(labels, persona) ? (choice?.probability ?? 0) : null,
  };
}
