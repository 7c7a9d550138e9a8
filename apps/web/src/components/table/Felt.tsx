import {
  explainRound,
  type Face,
  type RoundResult,
  standingBid,
  type Table,
} from '@liars-dice/rules';
import type { JSX } from 'preact';
import { remarkText } from '../../copy/table';
import { castOf, type Player } from '../../model/match/match-options';
import type { Remark } from '../characters/table-talk';
import { CurrentBid } from './CurrentBid';
import { placeOf } from './places';
import { liftingOrder, type RevealProgress } from './reveal/reveal-steps';
import { Seat } from './Seat';
import './Felt.css';

interface Props {
  table: Table;
  seats: readonly Player[];
  /** The seat at the bottom of the screen. */
  near: number;
  /** The near seat's dice, when they may be shown. */
  hand?: readonly Face[];
  reveal?: { result: RoundResult; progress: RevealProgress } | undefined;
  talk?: Remark | null;
}

/** The table itself: the seats in turn order around the current bid. */
export function Felt({ table, seats, near, hand = [], reveal, talk }: Props): JSX.Element {
  const cast = castOf(seats);
  const round = reveal && explainRound(reveal.result);
  const opened = round ? liftingOrder(round).slice(0, reveal.progress.cups) : [];
  const bids = reveal?.result.bids ?? table.bids;
  const bid = round?.bid ?? standingBid(table);
  // The viewer's own dice stay in sight while the other cups lift.
  const nearHand = reveal && cast.you === near ? (reveal.result.hands[near] ?? []) : hand;

  return (
    <div class="felt-frame">
      <div class={`felt felt--${seats.length}${bid ? '' : ' felt--dealt'}`}>
        <CurrentBid cast={cast} bid={bid} counted={reveal?.progress.counted} />
        {seats.map((player, seat) => (
          <Seat
            key={seat}
            table={table}
            cast={cast}
            player={player}
            seat={seat}
            place={placeOf(seat, near, seats.length)}
            hand={seat === near ? nearHand : []}
            lastBid={bids.findLast((bid) => bid.seat === seat)}
            reveal={
              round && {
                opened: opened.find((open) => open.seat === seat),
                isCaller: round.challenger === seat,
                justLost: round.loser === seat && reveal.progress.done,
              }
            }
          />
        ))}
        {talk && (
          <p key={talk.text} class="felt__talk">
            <b>{cast.names[talk.seat]}</b> {remarkText(talk.text)}
          </p>
        )}
      </div>
    </div>
  );
}
