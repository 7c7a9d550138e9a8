import type { JSX } from 'preact';
import { REVIEW } from '../../copy/review';
import type { Analysis } from './use-analysis';

/** Stands in for a figure that the analysis has not delivered. */
export function Pending({ status }: { status: Analysis['status'] }): JSX.Element {
  return <p class="pending">{status === 'running' ? REVIEW.pending : REVIEW.unavailable}</p>;
}
