import type { Host } from '@liars-dice/projection';
import { Forfeit } from '../../bots/forfeit';
import type { Player } from '../../bots/player';
import { excerpt } from '../../bots/protocol';
import type { DealCounts } from './habits';

export interface Seat {
  readonly player: Player;
  readonly counts: DealCounts;
}

export interface MatchEnd {
  readonly moves: number;
  /** The winner, or the seat that forfeited. */
  readonly seat: number;
  readonly forfeit?: Forfeit;
}

/** Plays a hosted match on views alone, to its end or for `rounds` rounds. This is the hot path. */
export async function playMatch(
  host: Host,
  seats: readonly Seat[],
  random: () => number,
  rounds = Infinity,
): Promise<MatchEnd> {
  let moves = 0;
  let seat = 0;
  let forfeit: Forfeit | undefined;
  try {
    for (let round = 0; round < rounds && host.roll().ok; round++) {
      for (let turn = host.seatToMove(); turn !== null; turn = host.seatToMove()) {
        seat = turn;
        const sitter = seats[seat];
        if (!sitter) throw new Error(`Nobody sits in seat ${seat}.`);
        const view = host.view(seat);
        const answer = sitter.player.move(view, random);
        // Awaiting a built-in bot's answer would cost a good part of the move itself.
        const move = answer instanceof Promise ? await answer : answer;
        const played = host.play(seat, move);
        if (!played.ok) {
          throw new Forfeit('illegal', `it played ${excerpt(move)}. ${played.error.message}`);
        }
        sitter.counts.count(view, move);
        moves++;
      }
    }
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    forfeit = error;
  }
  const { history, turn } = host.table();
  for (const { call, verdict } of history) {
    const caller = seats[call.seat];
    if (caller && verdict === 'bid-fell-short') caller.counts.rightCalls++;
  }
  return { moves, seat: forfeit ? seat : turn, forfeit };
}
