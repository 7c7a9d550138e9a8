import type { Agent, SeatView } from '@liars-dice/projection';
import type { MatchRecord } from '@liars-dice/rules';
import { checkPlayable, type Persona } from '../personas/persona';
import { type Memories, Observer } from './observer';
import { checkView, choicesOf, drawMove } from './policy';
import type { Memory } from './rivals/memory';
import { remember } from './rivals/remember';

/**
 * A persona as an agent, for `playMatch`. It makes the moves that `decide` would, but reads each
 * reveal only once. It remembers the matches that it is told of, and knows each rival by how many
 * seats after it they sit, so a table may rotate. `memories` are by seat, for its first match.
 */
export function personaAgent(persona: Persona, memories?: Memories): Agent {
  checkPlayable(persona);
  let observer: Observer | undefined;
  /** By distance from its own seat, once it has been told of a match. */
  let rivals: (Memory | undefined)[] | undefined;
  /** Read only when it next has to move, which after a last match is never. */
  const unread: { record: MatchRecord; seat: number }[] = [];

  function memoriesFor({ table, seat }: SeatView): Memories | undefined {
    for (const { record, seat: own } of unread.splice(0)) {
      const { players } = record;
      const known = rivals;
      rivals = Array.from({ length: players }, (_, distance) => {
        const rival = (own + distance) % players;
        const before = known
          ? known.length === players
            ? known[distance]
            : undefined
          : memories?.[rival];
        return distance > 0 ? remember(before, record, rival) : undefined;
      });
    }
    const players = table.lives.length;
    if (!rivals) return memories;
    if (rivals.length !== players) return undefined;
    return table.lives.map((_, each) => rivals?.[(each - seat + players) % players]);
  }

  return {
    move(view, random) {
      checkView(view);
      if (!observer?.follows(view.table, view.seat)) {
        observer = new Observer(persona, view.table, view.seat, memoriesFor(view));
      }
      return drawMove(choicesOf(view, persona, observer), random);
    },
    matchEnded(record, seat) {
      observer = undefined;
      if (persona.version === 2 && persona.grudge > 0) unread.push({ record, seat });
    },
  };
}
