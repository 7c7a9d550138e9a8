import { explainRound, type MatchRecord, playersIn, replayRecord } from '@liars-dice/rules';

/** A round for one seat: it won the showdown, lost it, or had no part in it. */
export const ROUND_MARKS = ['won', 'lost', 'watched'] as const;
export type RoundMark = (typeof ROUND_MARKS)[number];

export interface Outcome {
  /** 1 for the winner, and the number of players for the first one out. */
  readonly place: number;
  readonly players: number;
  /** One for each round that the seat was in. */
  readonly marks: RoundMark[];
}

export function winnerOf(finished: MatchRecord): number {
  return replayRecord(finished).table.turn;
}

export function outcomeOf(record: MatchRecord, seat: number): Outcome {
  const { table } = replayRecord(record);
  const marks: RoundMark[] = [];
  let place = 1;
  for (const result of table.history) {
    const { bid, challenger, loser, eliminated } = explainRound(result);
    const tookPart = seat === bid.seat || seat === challenger;
    marks.push(seat === loser ? 'lost' : tookPart ? 'won' : 'watched');
    if (eliminated === seat) {
      place = playersIn({ ...table, lives: result.lives }) + 1;
      break;
    }
  }
  return { place, players: record.players, marks };
}
