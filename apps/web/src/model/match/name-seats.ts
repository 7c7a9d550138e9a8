import { BOT_NAMES, defaultFriendName } from './default-names';
import type { DealtSeat, Player } from './match-options';
import { distinctNames, nameProblem } from './player-names';

/** Names a dealt table: `nickname` for the first person, and numbers for any others. */
export function nameSeats(seats: readonly DealtSeat[], nickname: string): Player[] {
  const people: string[] = [];
  const named = seats.map((seat) => {
    if (seat.kind === 'bot') return { ...seat, name: BOT_NAMES[seat.character] };
    let name = nickname;
    for (let next = people.length; nameProblem(name, people); next++)
      name = defaultFriendName(next);
    people.push(name);
    return { ...seat, name };
  });
  return distinctNames(named);
}
