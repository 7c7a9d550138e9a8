import type { Estimate } from '@liars-dice/ai/lab';
import type { RuleSetName } from '@liars-dice/rules';
import type { Duel } from '../../jobs/figures/duels';
import { type Measurements, shareOf } from '../../jobs/figures/measurements';
import type { Chart } from '../document';
import { percent, share, signed, withInterval } from '../figures';

/** A figure that is too close to its target to call gets this many times the matches, in turn. */
const CLOSER_LOOKS = [2, 4];

/** Plain text, or a figure that has a target. */
export type Cell = string | { readonly text: string; readonly met: boolean };

/** Lines of a table that are measured together. `--rows` picks them by name. */
export interface Row {
  readonly name: string;
  lines(measured: Measurements): Cell[][];
}

export interface FigureTable {
  readonly title: string;
  /** What the figures mean and how they were measured, a sentence at a time. */
  readonly about: readonly string[];
  readonly head: readonly string[];
  readonly rows: readonly Row[];
  chart?(measured: Measurements): Chart;
}

/** Tables of figures. Those with a column for each preset have one for each of `presets`. */
export type Study = (presets: readonly RuleSetName[]) => FigureTable[];

export const row = (name: string, cells: (measured: Measurements) => Cell[]): Row => ({
  name,
  lines: (measured) => [cells(measured)],
});

export interface Target {
  readonly least?: number;
  readonly most?: number;
}

/** A figure with no data misses its target. */
export function judged(text: string, value: number | undefined, target: Target): Cell {
  const { least = -Infinity, most = Infinity } = target;
  return { text, met: value !== undefined && value >= least && value <= most };
}

export function targetText({ least, most }: Target): string {
  if (least === undefined) return `at most ${percent(most ?? 1, 0)}`;
  return most === undefined
    ? `at least ${percent(least, 0)}`
    : `${percent(least, 0)} to ${percent(most, 0)}`;
}

/** Measures in `matches`, and in more for as long as the interval holds a bound of the target. */
export function closely(
  { least, most }: Target,
  matches: number,
  measure: (matches: number) => Estimate | null,
): Estimate | null {
  let estimate = measure(matches);
  for (const times of CLOSER_LOOKS) {
    if (!estimate) break;
    const { low, high } = estimate;
    if (![least, most].some((bound) => bound !== undefined && low <= bound && bound <= high)) break;
    const closer = measure(times * matches);
    if (!closer) break;
    estimate = closer;
  }
  return estimate;
}

export const CLOSER_LOOK_NOTE =
  'A figure whose interval holds its target gets up to four times the matches, and is judged on its estimate.';

/** A duel's share of wins, against its target if it has one. */
export function winsCell(
  measured: Measurements,
  duel: Duel,
  matches: number,
  target?: Target,
): Cell {
  const won = closely(target ?? {}, matches, (amount) => shareOf(measured.wins(duel, amount)));
  return target ? judged(share(won), won?.value, target) : share(won);
}

/** A difference of shares, in percentage points. */
export const points = (gain: Estimate | null): string =>
  withInterval(gain, (value) => signed(100 * value, 1));

/** One history is solved exactly, so its figure has no interval. */
export const readerText = (won: Estimate | null): string =>
  won && won.low === won.high ? percent(won.value) : share(won);
