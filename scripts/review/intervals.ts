/** A total and the count that it is spread over, from one match. */
export interface Share {
  readonly total: number;
  readonly count: number;
}

/** A mean and the half-width of its 95% interval. */
export interface Interval {
  readonly mean: number;
  readonly margin: number;
  readonly count: number;
}

const Z_95 = 1.96;

/** Figures from one match go together, so the interval treats each match as one observation. */
export function pooled(matches: readonly Share[]): Interval {
  const count = sum(matches.map((match) => match.count));
  const mean = sum(matches.map((match) => match.total)) / count;
  const squares = sum(matches.map((match) => (match.total - mean * match.count) ** 2));
  const correction = matches.length / (matches.length - 1);
  return { mean, count, margin: (Z_95 * Math.sqrt(squares * correction)) / count };
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function points(share: number): string {
  return (100 * share).toFixed(1);
}

export function intervalText({ mean, margin }: Pick<Interval, 'mean' | 'margin'>): string {
  return `${points(mean)} ± ${points(margin)}`;
}
