import { addDeal, type Estimate, emptySums, mean } from '@liars-dice/ai/lab';

/** One check's figures, and whether they bear its claim out. */
export interface Section {
  readonly claim: string;
  /** How it was measured, and what counts as a pass. */
  readonly method: string;
  readonly holds: boolean;
  /** The first row is the head. Empty where `method` says all. */
  readonly table: readonly (readonly (string | number)[])[];
}

export interface Settings {
  readonly seed: string;
  /** Multiplies every number of matches. */
  readonly scale: number;
}

export function scaled({ scale }: Settings, count: number): number {
  return Math.max(2, Math.round(count * scale));
}

export function markdown({ claim, method, holds, table: [head, ...rows] }: Section): string {
  const cells = head ? [head, head.map(() => '---'), ...rows] : [];
  const table = cells.map((row) => `| ${row.join(' | ')} |\n`).join('');
  return `### ${claim}${holds ? '' : ': NOT SHOWN'}\n\n${method}\n${table && `\n${table}`}`;
}

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** The mean of all the figures. Those from one deal go together, so each deal is one observation. */
export function pooled(deals: readonly (readonly number[])[]): Estimate | null {
  const sums = emptySums();
  const seen = deals.filter(({ length }) => length > 0);
  for (const figures of seen) addDeal(sums, sum(figures), figures.length);
  return mean(sums, seen.length);
}

/** So few deals can agree by chance, and give an interval that is far too narrow. */
const FEWEST_DEALS = 10;

/** Whether the mean's whole interval lies within `bound` of 0, which less data makes harder. */
export function isWithin(deals: readonly (readonly number[])[], bound: number): boolean {
  const estimate = pooled(deals);
  const isEnough = deals.filter(({ length }) => length > 0).length >= FEWEST_DEALS;
  return isEnough && !!estimate && estimate.low >= -bound && estimate.high <= bound;
}

export const points = (share: number): string => (100 * share).toFixed(1);

export function intervalText(estimate: Estimate | null): string {
  if (!estimate) return 'no data';
  return `${points(estimate.value)} ± ${points(estimate.high - estimate.value)}`;
}
