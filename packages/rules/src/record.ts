import { LiarsDiceError } from './errors';
import { describe, isIntegerIn } from './guards';
import { applyAction, createMatch } from './match';
import type { RuleSet } from './rule-set';
import type { Action, Match, SeatBid } from './table';

export const RECORD_FORMAT = 'liars-dice-match';
export const RECORD_VERSION = 1;

/** Who sat in a seat. A person has no persona. */
export interface SeatLabel {
  readonly name: string;
  /** The bot's persona as plain JSON. The rules keep it without reading it. */
  readonly persona?: object;
}

/** What a record may say beyond the play itself. */
export interface RecordLabels {
  /** One for each seat. */
  readonly seats?: readonly SeatLabel[];
  /** The version of the learned scorer that the bots used. */
  readonly scorer?: string;
}

/** A whole or unfinished match, with its rules spelled out so that it replays the same for ever. */
export interface MatchRecord extends RecordLabels {
  readonly format: typeof RECORD_FORMAT;
  readonly version: typeof RECORD_VERSION;
  readonly rules: RuleSet;
  readonly players: number;
  readonly opener: number;
  readonly actions: readonly Action[];
}

function roundActions(hands: Match['hands'], bids: readonly SeatBid[]): Action[] {
  return [
    { type: 'roll', hands: hands.map((hand) => [...hand]) },
    ...bids.map(
      ({ seat, quantity, face, wild }): Action => ({ type: 'bid', seat, quantity, face, wild }),
    ),
  ];
}

function copyLabel({ name, persona }: SeatLabel): SeatLabel {
  return persona ? { name, persona: JSON.parse(JSON.stringify(persona)) } : { name };
}

/** The record of a match so far. During bidding it holds the live hands, so it is a secret. */
export function createRecord({ table, hands }: Match, labels: RecordLabels = {}): MatchRecord {
  const players = table.lives.length;
  const { seats, scorer } = labels;
  if (seats && seats.length !== players) {
    throw new LiarsDiceError(
      'invalid-seat',
      `seats must label ${players} seats, but got ${seats.length}.`,
    );
  }
  const actions = table.history.flatMap((round): Action[] => [
    ...roundActions(round.hands, round.bids),
    { type: round.call.type, seat: round.call.seat },
  ]);
  if (table.phase === 'bidding') actions.push(...roundActions(hands, table.bids));
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    rules: table.rules,
    players,
    opener: (table.history[0] ?? table).bids[0]?.seat ?? table.turn,
    ...(seats && {
      seats: seats.map(copyLabel),
    }),
    ...(scorer !== undefined && { scorer }),
    actions,
  };
}

/** A record as JSON text, one action a line. */
export function formatRecord({ actions, ...setup }: MatchRecord): string {
  const head = Object.entries(setup)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  ${JSON.stringify(key)}: ${JSON.stringify(value)},\n`);
  const lines = actions.map((action) => `\n    ${JSON.stringify(action)}`);
  return `{\n${head.join('')}  "actions": [${lines.join(',')}\n  ]\n}\n`;
}

/**
 * The match after a record's first `actionCount` actions, or after all of them. Throws a
 * `LiarsDiceError` on an illegal action, which a record from `parseRecord` never has.
 */
export function replayRecord(
  record: MatchRecord,
  actionCount: number = record.actions.length,
): Match {
  if (!isIntegerIn(actionCount, 0, record.actions.length)) {
    throw new LiarsDiceError(
      'invalid-action-count',
      `actionCount must be 0 to ${record.actions.length}, but got ${describe(actionCount)}.`,
    );
  }
  return record.actions.slice(0, actionCount).reduce((match, action, index) => {
    const next = applyAction(match, action);
    if (next.ok) return next.match;
    throw new LiarsDiceError('record-illegal-action', `Action ${index}: ${next.error.message}`);
  }, createMatch(record));
}
