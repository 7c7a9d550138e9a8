import type { RuleSet, SeatBid } from '@liars-dice/rules';
import type { JSX } from 'preact';
import type { Cast } from '../../copy/grammar';
import { REVEAL } from '../../copy/reveal';
import { bidderText, TABLE } from '../../copy/table';
import { BidChip } from '../ui/BidChip';
import './CurrentBid.css';

interface Props {
  cast: Cast;
  rules: RuleSet;
  bid: SeatBid | undefined;
  isPalifico?: boolean;
  /** The running count, during a reveal. */
  counted?: number | undefined;
}

export function CurrentBid({ cast, rules, bid, isPalifico, counted }: Props): JSX.Element {
  return (
    <section class="current-bid" aria-label={TABLE.currentBid}>
      {bid ? (
        <>
          <p class="current-bid__bidder">{bidderText(cast, bid.seat)}</p>
          <BidChip key={`${bid.quantity} ${bid.face}`} bid={bid} rules={rules} />
        </>
      ) : (
        <p class={isPalifico ? 'current-bid__palifico' : 'current-bid__empty'}>
          {isPalifico ? TABLE.palificoCry : TABLE.noBid}
        </p>
      )}
      {counted !== undefined && (
        <p class="current-bid__count">
          {REVEAL.counted} <b key={counted}>{counted}</b>
        </p>
      )}
    </section>
  );
}
