import { CHARACTER_COPY } from '../../copy/characters';
import { defaultFriendName } from '../../copy/setup';
import type { DealtSeat } from '../links/deal';
import type { Player } from './match-options';
import { distinctNames, nameProblem } from './player-names';

/** Names a dealt table: `nickname` for the first person, and numbers for any others. */
export function nameSeats(seats: readonly DealtSeat[], nickname: string): Player[] {
  const people: string[] = [];
  const named = seats.map((seat) => {
    if (seat.kind === 'bot') return { ...seat, name: CHARACTER_COPY[seat.character].name };
    let name = nickname;
    for (let next = people.length; nameProblem(name, people); next++)
      name = defaultFriendName(next);
    people.push(name);
    return { ...seat, name };
  });
  return distinctNames(named);
}
