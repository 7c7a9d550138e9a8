import { effectiveTrials } from '../../statistics/interval';
import type { RatioSums } from '../../statistics/sums';

/** Split over the two directions, so that equal bots are told apart 5% of the time in all. */
const FALSE_ALARM = 0.025;
const MISS = 0.05;
const ACCEPT = Math.log((1 - MISS) / FALSE_ALARM);
const REJECT = Math.log(MISS / (1 - FALSE_ALARM));

/** Where a sequential test stands. Stop playing once the verdict is not `undecided`. */
export interface SprtResult {
  readonly verdict: 'stronger' | 'weaker' | 'equal' | 'undecided';
  readonly margin: number;
  /** Log-likelihood ratios of "better by the margin" and "worse by the margin" against "equal". */
  readonly llrStronger: number;
  readonly llrWeaker: number;
  readonly bounds: readonly [number, number];
}

/** Two sequential probability ratio tests back to back, in the normal approximation over deals. */
export function sprt(wins: RatioSums, deals: number, fair: number, margin: number): SprtResult {
  const [won, played] = wins;
  const rate = played === 0 ? fair : won / played;
  const spread = rate * (1 - rate) || fair * (1 - fair);
  const precision = played === 0 ? 0 : effectiveTrials(wins, deals) / spread;
  const llr = (shift: number): number => precision * shift * (rate - fair - shift / 2);
  const llrStronger = llr(margin);
  const llrWeaker = llr(-margin);
  let verdict: SprtResult['verdict'] = 'undecided';
  if (llrStronger >= ACCEPT) verdict = 'stronger';
  else if (llrWeaker >= ACCEPT) verdict = 'weaker';
  else if (Math.max(llrStronger, llrWeaker) <= REJECT) verdict = 'equal';
  return { verdict, margin, llrStronger, llrWeaker, bounds: [REJECT, ACCEPT] };
}
