import type * as v from 'valibot';
import type { Pool } from './pool';
import type { Progress } from './progress';

export interface RunOptions {
  readonly workers: number;
  readonly checkpoint?: string;
  readonly resume?: boolean;
  readonly timing?: boolean;
}

/** Long work, as a series of states from any of which it can carry on to the same end. */
export interface Job<State> {
  readonly command: string;
  /** Plain JSON holding all that decides the result. It identifies the job's checkpoint. */
  readonly settings: object;
  /** Checks a stored state, and brings one of an earlier release up to date. */
  readonly stateSchema: v.GenericSchema<unknown, State>;
  readonly initial: State;
  readonly total: number;
  /** What `total` and `done` count, such as "matches". */
  readonly unit: string;
  done(state: State): number;
  /**
   * Yields each new state, as plain JSON that is not changed afterwards. `showProgress` moves the
   * bar between states that are far apart.
   */
  advance(from: State, pool: Pool, showProgress: Progress['update']): AsyncGenerator<State>;
}
