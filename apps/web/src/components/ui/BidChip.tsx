import type { Bid } from '@liars-dice/rules';
import type { JSX } from 'preact';
import { BID_COPY, bidWords, isNoWilds } from '../../copy/bids';
import { Die } from './Die';
import './BidChip.css';

/** A bid as a number and a die, sized by the surrounding font. */
export function BidChip({ bid }: { bid: Bid }): JSX.Element {
  return (
    <span class="bid-chip" role="img" aria-label={bidWords(bid)}>
      <span class="bid-chip__claim" translate={false}>
        {bid.quantity}
        <span class="bid-chip__times">×</span>
        <Die face={bid.face} decorative />
      </span>
      {isNoWilds(bid) && <span class="bid-chip__note">{BID_COPY.noWilds}</span>}
    </span>
  );
}
