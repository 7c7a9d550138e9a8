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
  const count = matches.reduce((sum, match) => sum + match.count, 0);
  const mean = matches.reduce((sum, match) => sum + match.total, 0) / count;
  const squares = matches.reduce((sum, match) => sum + (match.total - mean * match.count) ** 2, 0);
  const correction = matches.length / (matches.length - 1);
  return { mean, count, margin: (Z_95 * Math.sqrt(squares * correction)) / count };
}

export function points(share: number): string {
  return (100 * share).toFixed(1);
}

export function intervalText({ mean, margin }: Pick<Interval, 'mean' | 'margin'>): string {
  return `${points(mean)} ± ${points(margin)}`;
}
