import { sampleMean } from '@liars-dice/ai/lab';
import { RULE_SET_NAMES, type RuleSetName } from '@liars-dice/rules';
import type { Measurements } from '../../jobs/figures/job';
import type { Section } from '../document';
import { percent, share } from '../figures';

/**
 * Tables of figures. A study runs twice: first to learn which measurements it asks for, then
 * with their answers. So what it asks must not depend on what it is told.
 */
export type Study = (measured: Measurements) => Section[];

export function readerCell(shares: readonly number[]): string {
  return shares.length === 1 ? percent(shares[0] ?? 0) : share(sampleMean(shares));
}

/** One cell for each preset. */
export const byRules = (cell: (rules: RuleSetName) => string): string[] => RULE_SET_NAMES.map(cell);
