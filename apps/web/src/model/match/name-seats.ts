import { BOT_NAMES } from './default-names';
import type { DealtSeat, Player } from './match-options';
import { distinctNames } from './player-names';

/** Names a dealt table at which one person sits. */
export function nameSeats(seats: readonly DealtSeat[], nickname: string): Player[] {
  return distinctNames(
    seats.map((seat) => ({
      ...seat,
      name: seat.kind === 'bot' ? BOT_NAMES[seat.character] : nickname,
    })),
  );
}
