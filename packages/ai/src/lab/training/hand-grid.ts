import { FACES } from '@liars-dice/rules';
import type { Position } from '../../position/position';
import { BID_KINDS, givenIn, type HandSpace, kindIndex, SLOTS } from '../../ranges/hand-space';
import {
  applyGate,
  challengeAt,
  OWN_SLOT_AT,
  PROSPECTS_AT,
  prospectsAt,
  STANDING_SLOT_AT,
  slopesBeforeGate,
  slotChances,
  TABLE_SIZE,
  TRAITS,
  TRAITS_AT,
  traitsOf,
} from '../../scorer/look-up';
import { type Block, FLOAT_BYTES, type Workspace } from './workspace';

const TABLE_BYTES = TABLE_SIZE * FLOAT_BYTES;
/** The entries of a table that mean the same for every candidate: all but the hand's own slot. */
const SHARED = TABLE_SIZE - STANDING_SLOT_AT;
const RULED_OUT = -1e4;

/** A space's hands as columns of numbers, padded with zeros to the width that the kernels need. */
export class HandColumns {
  readonly width: number;
  /** For each kind of bid, a row for each slot, with a 1 for the hands in it. */
  readonly slots: Block;
  readonly traits: Block;

  constructor(workspace: Workspace, space: HandSpace) {
    const width = Math.ceil(space.hands.length / 32) * 32;
    this.width = width;
    this.slots = workspace.keep(BID_KINDS * SLOTS * width);
    this.traits = workspace.keep(TRAITS * width);
    for (const kind of FACES.flatMap((face) => [false, true].map((wild) => ({ face, wild })))) {
      space.slots(kind).forEach((slot, hand) => {
        this.slots.values[(kindIndex(kind) * SLOTS + slot) * width + hand] = 1;
      });
    }
    traitsOf(space).forEach((traits, hand) => {
      traits.forEach((value, trait) => {
        this.traits.values[trait * width + hand] = value;
      });
    });
  }
}

/**
 * The scorer's look-up for all hands at once, as matrix products. It fills a grid with a row for
 * each candidate and a column for each hand, and carries a grid's slopes back to the tables.
 */
export class HandGrid {
  readonly rows: number;
  readonly width: number;
  private readonly workspace: Workspace;
  private readonly position: Position;
  private readonly shared: Block;
  /** By candidate, where the rows of its slots are. */
  private readonly ownSlots: readonly number[];
  private readonly ownChances: readonly (readonly number[])[];
  private readonly standingChances: readonly number[];

  constructor(workspace: Workspace, position: Position, { width, slots, traits }: HandColumns) {
    const { candidates, standing } = position;
    this.workspace = workspace;
    this.position = position;
    this.rows = candidates.length;
    this.width = width;
    this.ownSlots = candidates.map(
      (candidate) => slots.at + kindIndex(candidate) * SLOTS * width * FLOAT_BYTES,
    );
    this.ownChances = candidates.map(slotChances);
    this.standingChances = slotChances(challengeAt(position));
    this.shared = workspace.take(SHARED * width);
    const { values } = this.shared;
    if (standing) {
      const from = kindIndex(standing) * SLOTS * width;
      values.set(slots.values.subarray(from, from + SLOTS * width));
    }
    values.set(traits.values, (TRAITS_AT - STANDING_SLOT_AT) * width);
    prospectsAt(position).forEach((prospect, index) => {
      const row = (PROSPECTS_AT - STANDING_SLOT_AT + index) * width;
      values.set(prospect, row);
    });
  }

  blank(): Block {
    return this.workspace.take(this.rows * this.width);
  }

  row({ values }: Block, candidate: number): Float32Array {
    return values.subarray(candidate * this.width, (candidate + 1) * this.width);
  }

  /** Every hand's entry for every candidate. It uses up `tables`. */
  lookUp(tables: Block): Block {
    const { multiply } = this.workspace.kernels;
    const { rows, width } = this;
    const grid = this.blank();
    this.ownSlots.forEach((slots, row) => {
      applyGate(tables.values, row * TABLE_SIZE + OWN_SLOT_AT, this.ownChances[row] ?? []);
      applyGate(tables.values, row * TABLE_SIZE + STANDING_SLOT_AT, this.standingChances);
      const to = grid.at + row * width * FLOAT_BYTES;
      multiply(to, tables.at + row * TABLE_BYTES, 0, FLOAT_BYTES, slots, 1, SLOTS, width);
    });
    const entries = tables.at + STANDING_SLOT_AT * FLOAT_BYTES;
    multiply(grid.at, entries, TABLE_BYTES, FLOAT_BYTES, this.shared.at, rows, SHARED, width);
    return grid;
  }

  /** Sinks the logits of the calls that the position rules out for a hand. */
  ruleOut(logits: Block): Block {
    const { position } = this;
    position.candidates.forEach((candidate, row) => {
      if (candidate.type === 'bid') return;
      const isOut = (this.ownChances[row] ?? []).map((_, slot) =>
        position.rulesOut(candidate, givenIn(slot)),
      );
      const slots = position.space.slots(candidate);
      for (let hand = 0; hand < slots.length; hand++) {
        if (isOut[slots[hand] ?? 0]) logits.values[row * this.width + hand] = RULED_OUT;
      }
    });
    return logits;
  }

  /** The slopes of the tables, from those of the grid's `rows`. */
  tableSlopes(grid: Block, rows: Iterable<number>): Block {
    const { multiplyByTransposed } = this.workspace.kernels;
    const { width } = this;
    const slopes = this.workspace.take(this.rows * TABLE_SIZE);
    for (const row of rows) {
      const from = grid.at + row * width * FLOAT_BYTES;
      const own = slopes.at + row * TABLE_BYTES;
      const shared = own + STANDING_SLOT_AT * FLOAT_BYTES;
      multiplyByTransposed(own, 0, from, this.ownSlots[row] ?? 0, 1, SLOTS, width);
      multiplyByTransposed(shared, 0, from, this.shared.at, 1, SHARED, width);
      slopesBeforeGate(slopes.values, row * TABLE_SIZE + OWN_SLOT_AT, this.ownChances[row] ?? []);
      slopesBeforeGate(slopes.values, row * TABLE_SIZE + STANDING_SLOT_AT, this.standingChances);
    }
    return slopes;
  }
}
