import { CHARACTER_COPY } from '../copy/characters';
import { guestName } from '../copy/links';
import type { Player } from '../match/match-options';
import { nameProblem } from '../match/player-names';
import type { DealtSeat } from './deal';

/** Names a dealt table. Bots keep their own names, so a nickname that clashes gives way. */
export function nameSeats(seats: readonly DealtSeat[], nickname: string): Player[] {
  const taken = seats.flatMap((seat) =>
    seat.kind === 'bot' ? CHARACTER_COPY[seat.character].name : [],
  );
  let guests = 0;
  return seats.map((seat) => {
    if (seat.kind === 'bot') return { ...seat, name: CHARACTER_COPY[seat.character].name };
    let name = guests++ === 0 ? nickname : guestName(guests);
    for (let number = guests; nameProblem(name, taken); number++) name = guestName(number);
    taken.push(name);
    return { ...seat, name };
  });
}
