import {
  type Face,
  handContribution,
  type Match,
  type SeatBid,
  type Table,
} from '@liars-dice/rules';
import { type Choice, policy } from '../bot/policy';
import { TIERS } from '../personas/tiers';
import { afterBid, bidKey, type Raise } from './moves';

/** A line that is still this likely is followed past every call, in place of a draw. */
const WORTH_FOLLOWING = 0.35;

/** A point in a round's bidding. It remembers the hard tier's answers, as deals repeat hands. */
export class Position {
  private readonly choicesByHand = new Map<readonly Face[], readonly Choice[]>();
  private readonly children = new Map<number, Position>();

  private constructor(readonly table: Table) {}

  /**
   * The hard tier plays on as it does among strangers. With the history it would lean on habits,
   * and the best move would be whatever turns that against it, which teaches nothing of the game.
   */
  static at(table: Table): Position {
    return new Position({ ...table, history: [] });
  }

  choices(hand: readonly Face[]): readonly Choice[] {
    let choices = this.choicesByHand.get(hand);
    if (!choices) {
      choices = policy({ seat: this.table.turn, hand, table: this.table }, TIERS.hard);
      this.choicesByHand.set(hand, choices);
    }
    return choices;
  }

  after(raise: Raise): Position {
    const key = bidKey(raise);
    let child = this.children.get(key);
    if (!child) {
      child = new Position(afterBid(this.table, raise));
      this.children.set(key, child);
    }
    return child;
  }
}

/** Who loses if the seat to act calls now. It spares `applyAction`'s copy of the history. */
export function loserOfCall({ rules, turn }: Table, bid: SeatBid, hands: Match['hands']): number {
  let count = 0;
  let straights = 0;
  hands.forEach((hand, seat) => {
    const given = handContribution(rules, hand, bid);
    count += given.count;
    if (given.special === 'straight' && (seat === turn || seat === bid.seat)) straights++;
  });
  return count >= bid.quantity || straights === 2 ? turn : bid.seat;
}

function raiseAt(choices: readonly Choice[], draw: number): Raise | undefined {
  let left = draw;
  let raise: Raise | undefined;
  for (const { action, probability } of choices) {
    if (action.type !== 'bid' || left < 0) break;
    raise = action;
    left -= probability;
  }
  return raise;
}

/**
 * Plays one deal to the end of the round with the hard tier in every seat, and returns each
 * seat's share of the loss. Its mean is the chance of losing. A call's outcome is known, so it
 * counts at its probability while the line goes on, which varies far less than a win or a loss.
 */
export function playOut(
  start: Position,
  hands: Match['hands'],
  drawAt: (depth: number) => number,
): number[] {
  const losses = hands.map(() => 0);
  let position = start;
  let reach = 1;
  for (let depth = 0; ; depth++) {
    const { table } = position;
    const choices = position.choices(hands[table.turn] ?? []);
    const last = choices.at(-1);
    const calling = last?.action.type === 'challenge' ? last.probability : 0;
    const following = reach * (1 - calling) >= WORTH_FOLLOWING;
    const draw = drawAt(depth) * (following ? 1 - calling : 1);
    const raise = draw < 1 - calling ? raiseAt(choices, draw) : undefined;
    const called = raise ? (following ? reach * calling : 0) : reach;
    const standing = table.bids.at(-1);
    if (standing && called > 0) {
      const loser = loserOfCall(table, standing, hands);
      losses[loser] = (losses[loser] ?? 0) + called;
    }
    if (!raise) return losses;
    reach -= called;
    position = position.after(raise);
  }
}
