import { decide, type Persona, TIERS } from '@liars-dice/ai';
import { createHost, type SeatView } from '@liars-dice/projection';
import { seededRandom } from '@liars-dice/rules';
import type { RandomMatch } from './random-matches';
import type { Workload } from './timing';

/** Plays a match as the simulator does, less the bot: a view and a draw before every move. */
export function playOnHost({ players, seed, moves }: RandomMatch): number | null {
  const host = createHost({ rules: 'last-die', players, seed, opener: 0 });
  for (const move of moves) {
    if (host.seatToMove() === null) host.roll();
    const { table } = host.view(move.seat);
    host.botRandom()();
    host.play(table.turn, move);
  }
  return host.table().winner;
}

/** The positions that medium bots meet in Classic matches, so that every tier faces the same. */
export function typicalViews(players: number, count: number): SeatView[] {
  const views: SeatView[] = [];
  while (views.length < count) {
    const host = createHost({ rules: 'classic', players, seed: `views-${views.length}` });
    while (host.table().phase !== 'over') {
      if (host.seatToMove() === null) host.roll();
      const view = host.view(host.table().turn);
      views.push(view);
      host.play(view.seat, decide(view, TIERS.medium, host.botRandom()));
    }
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
