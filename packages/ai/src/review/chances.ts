import {
  type Bid,
  FACES,
  type Face,
  type Match,
  playersIn,
  seededRandom,
  type Table,
} from '@liars-dice/rules';
import { Position, playOut } from './playout';
import { raceChances } from './race';

/** Shared among the players, since at a bigger table one round matters less. */
const PLAYOUTS = 800;

/** One seat's chances of winning the match, during one round, with every cup open. */
export class RoundChances {
  /** By the seat that loses this round, the chance of going on to win the match. */
  private readonly ifLostBy: readonly number[];
  private readonly playouts: number;
  private readonly random: () => number;
  private position: Position;

  /** `table` is the round's, before the first bid. */
  constructor(
    private readonly table: Table,
    private readonly hands: Match['hands'],
    seat: number,
  ) {
    const { rules, lives } = table;
    this.ifLostBy = lives.map((left, loser) =>
      left > 0 ? (raceChances(rules, lives.with(loser, left - 1))[seat] ?? 0) : 0,
    );
    this.playouts = Math.ceil(PLAYOUTS / playersIn(table));
    this.random = seededRandom(JSON.stringify([hands, lives, table.turn]));
    this.position = Position.at(table);
  }

  /** After the bids so far. */
  now(): number {
    return this.average(this.position, () => this.hands);
  }

  advance(bid: Bid): void {
    this.position = this.position.after(bid);
  }

  /** As the round opened, over all the rolls that might have been. */
  beforeTheRoll(): number {
    const roll = (): Face => FACES[Math.floor(this.random() * FACES.length)] ?? 1;
    return this.average(Position.at(this.table), () => this.hands.map((hand) => hand.map(roll)));
  }

  private average(position: Position, deal: () => Match['hands']): number {
    let total = 0;
    for (let playout = 0; playout < this.playouts; playout++) {
      playOut(position, deal(), this.random).forEach((loss, loser) => {
        total += loss * (this.ifLostBy[loser] ?? 0);
      });
    }
    return Math.min(1, total / this.playouts);
  }
}
