import { LiarsDiceError, type MatchRecord } from '@liars-dice/rules';

export function checkSeat({ players }: Pick<MatchRecord, 'players'>, seat: number): void {
  if (Number.isInteger(seat) && seat >= 0 && seat < players) return;
  throw new LiarsDiceError('invalid-seat', `seat must be a whole number from 0 to ${players - 1}.`);
}
