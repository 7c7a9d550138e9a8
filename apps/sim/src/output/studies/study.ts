import type { PRUNING } from '@liars-dice/ai/lab';
import { RULE_SET_NAMES, type RuleSetName } from '@liars-dice/rules';
import type { PairingTally } from '../../jobs/matches/pairing-tally';
import { type Estimate, proportion, sampleMean } from '../../jobs/statistics/interval';
import type { Section } from '../document';
import { percent, share } from '../figures';

export interface DuelRequest {
  readonly bot: string;
  readonly rival: string;
  readonly rules: RuleSetName;
  readonly players: number;
}

export interface ReaderRequest {
  readonly bot: string;
  readonly rules: RuleSetName;
  readonly pruning: keyof typeof PRUNING;
  /** Rounds that the bot has played against itself first. */
  readonly after: number;
}

/** Answers a study's questions. An answer is empty until it has been measured. */
export interface Measurements {
  duel(request: DuelRequest): PairingTally;
  /** The reader's share for each history that was read. */
  reader(request: ReaderRequest): readonly number[];
  /** The time of a hard decision over an easy one's, for each repeat. */
  cost(rules: RuleSetName): readonly number[];
}

/**
 * Tables of figures. A study runs twice: first to learn which measurements it asks for, then
 * with their answers. So what it asks must not depend on what it is told.
 */
export type Study = (measured: Measurements) => Section[];

export const winRate = ({ wins, deals }: PairingTally): Estimate | null => proportion(wins, deals);

export function readerCell(shares: readonly number[]): string {
  return shares.length === 1 ? percent(shares[0] ?? 0) : share(sampleMean(shares));
}

/** One cell for each preset. */
export const byRules = (cell: (rules: RuleSetName) => string): string[] => RULE_SET_NAMES.map(cell);
