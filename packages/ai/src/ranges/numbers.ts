// The hot loops all pass plain lists of doubles. V8 boxes every number that a loop reads once it
// has met a second kind of list, and `new Array(n).fill(0)` makes a list of integers, slowly.
const ZEROS: readonly number[] = /* @__PURE__ */ Array.from({ length: 512 }, () => 0.5).fill(0);

/** A list of up to 512 zeros, which is more than there are hands or candidates. */
export function zeros(length: number): number[] {
  return ZEROS.slice(0, length);
}

export function sum(values: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at] ?? 0;
  return total;
}

/** Adds `scale` times `more` to `to`. */
export function addTo(to: number[], more: readonly number[], scale = 1): void {
  for (let at = 0; at < to.length; at++) to[at] = (to[at] ?? 0) + scale * (more[at] ?? 0);
}

export function dot(a: readonly number[], b: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += (a[at] ?? 0) * (b[at] ?? 0);
  return total;
}
