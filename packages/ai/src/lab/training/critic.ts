import { diceInPlay, FACES, handContribution, type Match } from '@liars-dice/rules';
import type { Situation } from '../../bot/situation';
import { BID_KINDS, bidKind } from '../../ranges/hand-space';
import { oddsTable } from '../../ranges/odds-table';

const MARGINS = 5;
const DOUBTS = 10;
const KINDS_OF_TABLE = 4;
const LEARNING_RATE = 0.004;

/** Each cell holds two chances: that the bidder loses the round, and that the next player does. */
export const CRITIC_SIZE: number = 2 * MARGINS * DOUBTS * KINDS_OF_TABLE;

/**
 * Guesses how a raise will end, with every cup open: from whether it is true and how it looks to
 * the next player. It only cancels noise in the gradient, so it biases nothing and never plays.
 */
export class Critic {
  readonly chances: Float64Array;
  private readonly given = new Uint8Array(6 * BID_KINDS);
  private readonly totals = new Uint8Array(BID_KINDS);

  constructor(chances: Float64Array) {
    this.chances = chances;
  }

  openCups({ table, hands }: Match): void {
    this.totals.fill(0);
    for (const face of FACES) {
      for (const wild of [false, true]) {
        const bid = { face, wild };
        const kind = bidKind(bid);
        hands.forEach((hand, seat) => {
          const { count } = handContribution(table.rules, hand, bid);
          this.given[seat * BID_KINDS + kind] = count;
          this.totals[kind] = (this.totals[kind] ?? 0) + count;
        });
      }
    }
  }

  /** Writes the cell of each raise. */
  locate(situation: Situation, nextIsLearner: boolean, cells: Uint16Array): void {
    const { next, view } = situation;
    const unseenByNext = diceInPlay(view.table) - (view.table.diceCounts[next] ?? 0);
    const kindOfTable = (situation.players > 2 ? 2 : 0) + (nextIsLearner ? 1 : 0);
    for (let index = 0; index < situation.ladderCount; index++) {
      const ladder = situation.ladders[index];
      if (!ladder) continue;
      const kind = bidKind(ladder);
      const odds = oddsTable(view.table, unseenByNext, ladder.wild);
      for (let rung = 0; rung < ladder.rungs; rung++) {
        const quantity = ladder.least + rung;
        const margin = Math.min(MARGINS - 1, Math.max(0, (this.totals[kind] ?? 0) - quantity + 2));
        const chance = odds.chance(quantity - (this.given[next * BID_KINDS + kind] ?? 0));
        const doubt = Math.floor(Math.sqrt(chance) * (DOUBTS - 1));
        cells[ladder.first + rung] = 2 * ((kindOfTable * MARGINS + margin) * DOUBTS + doubt);
      }
    }
  }

  learn(cell: number, bidderLost: number, nextLost: number): void {
    const { chances } = this;
    chances[cell] = (chances[cell] ?? 0) * (1 - LEARNING_RATE) + LEARNING_RATE * bidderLost;
    chances[cell + 1] = (chances[cell + 1] ?? 0) * (1 - LEARNING_RATE) + LEARNING_RATE * nextLost;
  }
}
