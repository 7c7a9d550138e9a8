import { CHARACTER_COPY } from '../copy/characters';
import { defaultFriendName } from '../copy/setup';
import type { Player } from '../match/match-options';
import { distinctNames, nameProblem } from '../match/player-names';
import type { DealtSeat } from './deal';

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
