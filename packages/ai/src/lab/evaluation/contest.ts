import { type Agent, type Host, type PlayResult, playMatch } from '@liars-dice/projection';
import { placings } from '@liars-dice/rules';

/** Where an agent sits in the match that is about to start. */
export interface MatchStart {
  readonly seat: number;
  /** Who is in each seat, numbered from 0 in the order of the plan's bots. It holds for a series. */
  readonly entrants: readonly number[];
  /** The match's number in its series, from 1. */
  readonly match: number;
}

/** An agent that may also hear of a match's start, and of its own end. */
export interface Contestant extends Agent {
  matchStarting?(start: MatchStart): void;
  /** It will play no more, so it can let go of what it holds. */
  leave?(): void | Promise<void>;
}

/** The seat of an agent that threw or made a refused move, and why. */
export type AgentFailure = Extract<PlayResult, { ok: false }>;

export interface Contest {
  readonly failures: readonly AgentFailure[];
  /** By seat, with 1 for a winner. */
  readonly places: readonly number[];
}

/**
 * Plays a match to a result, whoever fails. Between two bots, a failure gives the other bot the
 * match. Among more, the seat resigns and the rest play on. `bots` says whose each seat is.
 */
export async function contest(
  host: Host,
  agents: readonly Agent[],
  bots: readonly number[],
): Promise<Contest> {
  const failures: AgentFailure[] = [];
  const seated = [...agents];
  for (;;) {
    const end = await playMatch(host, seated);
    if (end.ok) return { failures, places: placings(host.table()).map(Number) };
    failures.push(end);
    // It hears no more of this match, so it cannot fail twice.
    seated[end.seat] = { move: () => Promise.reject(end.error) };
    if (new Set(bots).size === 2) {
      // The match is lost already, and another failure would change nothing.
      await Promise.allSettled(
        seated.map(async (agent, seat) => agent.matchEnded?.(host.record(), seat)),
      );
      return { failures, places: bots.map((bot) => (bot === bots[end.seat] ? bots.length : 1)) };
    }
    host.resign(end.seat);
  }
}
