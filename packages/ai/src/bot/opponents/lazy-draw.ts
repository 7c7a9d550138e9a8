// Lazy evaluation of one draw from a softmax. With weights w, a draw u picks move k when
//
//   (1 - u) × Σ w before k ≤ u × Σ w from k   and   (1 - u) × Σ w through k > u × Σ w after k
//
// so bounds on the weights often settle it, with the unlikely moves never worked out.
import { sum, zeros } from '../../ranges/vectors';

/** For each move, more than rounding or a softmax that drops hopeless moves can shift the sums. */
const SLACK = 2e-6;

function isSettled(draw: number, light: Float64Array, heavy: Float64Array): boolean {
  const [allLight, allHeavy] = [sum(light), sum(heavy)];
  const slack = SLACK * heavy.length * allHeavy;
  let [lightBefore, heavyBefore] = [0, 0];
  for (let move = 0; move < light.length; move++) {
    if ((1 - draw) * heavyBefore + slack > draw * (allLight - lightBefore)) return false;
    lightBefore += light[move]!;
    heavyBefore += heavy[move]!;
    if ((1 - draw) * lightBefore > draw * (allHeavy - heavyBefore) + slack) return true;
  }
  return false;
}

/** Replaces bounds in `least` by true logits, the most uncertain first, until `draw` picks from it what it would from the truth. */
export function settleDraw(
  draw: number,
  least: Float64Array,
  most: Float64Array,
  logitOf: (move: number) => number,
): void {
  const top = Math.max(...most);
  const [light, heavy] = [zeros(least.length), zeros(least.length)];
  for (let move = 0; move < least.length; move++) {
    light[move] = Math.exp(least[move]! - top);
    heavy[move] = Math.exp(most[move]! - top);
  }
  while (!isSettled(draw, light, heavy)) {
    let [widest, gap] = [-1, 0];
    for (let move = 0; move < light.length; move++) {
      if (heavy[move]! - light[move]! > gap) [widest, gap] = [move, heavy[move]! - light[move]!];
    }
    if (widest < 0) return;
    least[widest] = logitOf(widest);
    light[widest] = heavy[widest] = Math.exp(least[widest]! - top);
  }
}
