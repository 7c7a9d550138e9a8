import { decide, type Persona, TIERS } from '@liars-dice/ai';
import {
  type Agent,
  createHost,
  type Host,
  playMatch,
  type SeatView,
} from '@liars-dice/projection';
import { seededRandom } from '@liars-dice/rules';
import type { RandomMatch } from './random-matches';
import type { Workload } from './timing';

async function winnerOf(host: Host, everySeat: Agent): Promise<number> {
  const result = await playMatch(
    host,
    host.table().lives.map(() => everySeat),
  );
  if (!result.ok) throw new Error(result.error.message);
  return result.winner;
}

/** Plays a match as the simulator does, less the bot: a view and a draw before every move. */
export function playOnHost({ players, seed, moves }: RandomMatch): Promise<number> {
  let played = 0;
  return winnerOf(createHost({ rules: 'last-die', players, seed, opener: 0 }), {
    move(_, random) {
      random();
      const move = moves[played++];
      if (!move) throw new Error(`Match ${seed} ran out of moves.`);
      return move;
    },
  });
}

/** The positions that medium bots meet in Classic matches, so that every tier faces the same. */
export async function typicalViews(players: number, count: number): Promise<SeatView[]> {
  const views: SeatView[] = [];
  while (views.length < count) {
    await winnerOf(createHost({ rules: 'classic', players, seed: `views-${views.length}` }), {
      move(view, random) {
        views.push(view);
        return decide(view, TIERS.medium, random);
      },
    });
  }
  return views;
}

export function decideOn(views: readonly SeatView[], persona: Persona): Workload {
  const random = seededRandom('decisions');
  return () => {
    for (const view of views) decide(view, persona, random);
    return views.length;
  };
}
