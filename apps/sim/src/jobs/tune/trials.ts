import type { Persona } from '@liars-dice/ai';
import type { Pool } from '../../run/pool';
import { type Block, type BlockResult, playBlock } from '../matches/block';
import type { TuningPlan, TuningTable } from './plan';

/** Two personas' turns at one table, on the same deals. */
export interface Trial {
  readonly table: number;
  readonly personas: readonly [Persona, Persona];
  readonly seed: string;
  readonly matchesBefore: number;
  readonly matches: number;
}

export interface TrialResult {
  readonly table: number;
  readonly first: BlockResult;
  readonly second: BlockResult;
}

export async function* playTrials(
  plan: TuningPlan,
  pool: Pool,
  trials: readonly Trial[],
): AsyncGenerator<TrialResult> {
  function* blocks(): Generator<Block> {
    for (const { table, personas, seed, matchesBefore, matches } of trials) {
      const { rival, rules, players } = tableAt(plan, table);
      for (const persona of personas) {
        const pairing = { bot: { ...plan.bot, persona }, rival, rules, players, seed };
        yield {
          pairing,
          firstDeal: matchesBefore / players,
          deals: matches / players,
          outside: plan.outside,
        };
      }
    }
  }
  let first: BlockResult | undefined;
  let index = 0;
  for await (const result of pool.inOrder(playBlock, blocks())) {
    if (first) yield { table: trials[index++]?.table ?? 0, first, second: result };
    first = first ? undefined : result;
  }
}

export function tableAt({ tables }: TuningPlan, index: number): TuningTable {
  const table = tables[index];
  if (!table) throw new Error(`There is no table ${index}.`);
  return table;
}
