import type { JSX } from 'preact';
import { Avatar } from '../../components/characters/Avatar';
import { Lives } from '../../components/table/Lives';
import { OpenHand } from '../../components/table/reveal/OpenHand';
import { BidChip } from '../../components/ui/BidChip';
import { Hand } from '../../components/ui/Hand';
import { subject } from '../../copy/grammar';
import { SPECIAL_HANDS } from '../../copy/reveal';
import { REVIEW } from '../../copy/review';
import { handLabel, TABLE } from '../../copy/table';
import type { Review, ReviewedStep } from './reviewed-steps';
import './OpenTable.css';

/** Every hand of the round, with the dice that count for the latest bid standing out. */
export function OpenTable({ review, step }: { review: Review; step: ReviewedStep }): JSX.Element {
  const { seats, cast } = review;
  const { action, before, after, hands, showdown } = step;
  const isCall = action.type === 'challenge';
  const { bids } = isCall ? before : after;
  return (
    <ul class="open-table" aria-label={REVIEW.cups}>
      {seats.map((player, seat) => {
        const faces = hands[seat] ?? [];
        if (faces.length === 0) return null;
        const counted = showdown?.hands.find((hand) => hand.seat === seat);
        const bid = bids.findLast((each) => each.seat === seat);
        const isActing = action.type !== 'roll' && action.seat === seat;
        return (
          <li key={seat} aria-current={isActing}>
            <Avatar player={player} seat={seat} />
            <span class="open-table__who">
              <b>{subject(cast, seat)}</b>
              <Lives
                rules={after.rules}
                lives={after.lives[seat] ?? 0}
                justLost={isCall && showdown?.loser === seat}
              />
            </span>
            <div class="open-table__dice">
              {counted ? (
                <OpenHand cast={cast} hand={counted} />
              ) : (
                <Hand faces={faces} label={handLabel(cast, seat)} />
              )}
              {counted?.special && <small>{SPECIAL_HANDS[counted.special]}</small>}
            </div>
            <span class="open-table__says">
              {isCall && isActing ? TABLE.liar : bid && <BidChip bid={bid} />}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
