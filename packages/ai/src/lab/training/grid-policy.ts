import type { HandGrid } from './hand-grid';
import { type Block, listOf, type Workspace, write } from './workspace';

/** A way to play every hand at a position: the softmax of a grid of logits. */
export class GridPolicy {
  readonly chances: Block;
  /** By candidate, its chance over hands held with `weights`. */
  readonly moveChances: readonly number[];
  private readonly width: number;
  private readonly hands: number;

  constructor(workspace: Workspace, grid: HandGrid, logits: Block, weights: readonly number[]) {
    const { softmax, multiplyByTransposed } = workspace.kernels;
    const { rows, width } = grid;
    this.width = width;
    this.hands = weights.length;
    this.chances = grid.blank();
    softmax(this.chances.at, logits.at, rows, width);

    const held = workspace.take(width);
    write(held.values, 0, weights);
    const columns = Math.ceil(rows / 8) * 8;
    const sums = workspace.take(columns);
    multiplyByTransposed(sums.at, 0, held.at, this.chances.at, 1, columns, width);
    this.moveChances = listOf(sums.values, 0, rows);
  }

  /** By hand, the chance of a candidate. */
  chancesOf(candidate: number): number[] {
    return listOf(this.chances.values, candidate * this.width, this.hands);
  }
}
