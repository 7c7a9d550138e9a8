import { addDeal } from '../src/statistics/sums';

export const covers = ({ low, high }, truth) => low <= truth && truth <= high;

/** Heads-up deals on which, with chance `tied`, the dice alone decide and each side wins once. */
export function addDeals(sums, deals, rate, tied, random) {
  const otherwise = (rate - tied / 2) / (1 - tied);
  for (let deal = 0; deal < deals; deal++) {
    addDeal(
      sums,
      random() < tied ? 1 : Number(random() < otherwise) + Number(random() < otherwise),
      2,
    );
  }
  return sums;
}
