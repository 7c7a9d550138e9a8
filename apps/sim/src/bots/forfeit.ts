export const FORFEIT_KINDS = ['crashed', 'timedOut', 'illegal'] as const;
export type ForfeitKind = (typeof FORFEIT_KINDS)[number];

/** Thrown by an outside bot's player. It ends the match, and never the run. */
export class Forfeit extends Error {
  constructor(
    readonly kind: ForfeitKind,
    detail: string,
    /** The bot had not yet answered the greeting. */
    readonly atStart = false,
  ) {
    super(detail);
  }
}
