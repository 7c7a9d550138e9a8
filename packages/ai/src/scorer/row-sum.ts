import { zeros } from '../ranges/numbers';

/** More than any layer has inputs. */
const MOST_ROWS = 256;
const starts = new Int32Array(MOST_ROWS);
const scales = new Float64Array(MOST_ROWS);

export const AS_IT_IS: number = Number.NEGATIVE_INFINITY;
export const RECTIFIED = 0;

/**
 * The sum of a matrix's rows, each times its input, leaving out inputs at or under `floor`. The
 * width is a multiple of 8. Most of a move's time and of a reading's is spent here, so it skips
 * the many zeros without a branch, and keeps eight sums in registers.
 */
export function rowSum(
  matrix: Float64Array,
  at: number,
  width: number,
  inputs: readonly number[],
  floor: number,
): number[] {
  let rows = 0;
  for (let input = 0; input < inputs.length; input++) {
    const value = inputs[input] ?? 0;
    starts[rows] = at + input * width;
    scales[rows] = value;
    rows += Number(value > floor) & Number(value !== 0);
  }
  const sums = zeros(width);
  for (let column = 0; column < width; column += 8) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    for (let row = 0; row < rows; row++) {
      const scale = scales[row] ?? 0;
      const from = (starts[row] ?? 0) + column;
      a += scale * (matrix[from] ?? 0);
      b += scale * (matrix[from + 1] ?? 0);
      c += scale * (matrix[from + 2] ?? 0);
      d += scale * (matrix[from + 3] ?? 0);
      e += scale * (matrix[from + 4] ?? 0);
      f += scale * (matrix[from + 5] ?? 0);
      g += scale * (matrix[from + 6] ?? 0);
      h += scale * (matrix[from + 7] ?? 0);
    }
    sums[column] = a;
    sums[column + 1] = b;
    sums[column + 2] = c;
    sums[column + 3] = d;
    sums[column + 4] = e;
    sums[column + 5] = f;
    sums[column + 6] = g;
    sums[column + 7] = h;
  }
  return sums;
}
