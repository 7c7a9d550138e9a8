import { addDeal, emptySums, mean } from '@liars-dice/ai/lab';

/** A mean and the half-width of its 95% interval. */
export type Interval = Readonly<Record<'mean' | 'margin' | 'count', number>>;

/** One check's figures, and whether they bear the claim out. */
export interface Section {
  readonly claim: string;
  readonly holds: boolean;
  readonly table: readonly (readonly (string | number)[])[];
}

export interface Settings {
  readonly seed: string;
  /** Multiplies every number of matches. */
  readonly scale: number;
}

export function scaled({ scale }: Settings, matches: number): number {
  return Math.max(2, Math.round(matches * scale));
}

export function markdown({ claim, holds, table: [head = [], ...rows] }: Section): string {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return `${claim}: ${holds ? 'holds' : 'NOT SHOWN'}\n\n${lines.join('\n')}\n`;
}

/** Figures from one match go together, so the interval treats each match as one observation. */
export function pooled(matches: readonly { total: number; count: number }[]): Interval {
  const sums = emptySums();
  for (const { total, count } of matches) addDeal(sums, total, count);
  const { value = Number.NaN, high = Number.NaN } = mean(sums, matches.length) ?? {};
  return { mean: value, margin: high - value, count: sums[1] };
}

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
export const points = (share: number): string => (100 * share).toFixed(1);
export const intervalText = ({ mean, margin }: Omit<Interval, 'count'>): string =>
  `${points(mean)} ± ${points(margin)}`;
