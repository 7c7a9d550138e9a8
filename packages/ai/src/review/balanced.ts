import type { Bid, ResolvedMove, Table } from '@liars-dice/rules';
import { type WholePolicy, wholePolicyOf } from '../bot/policy';
import type { Persona } from '../personas/persona';
import { TIERS } from '../personas/tiers';
import { afterBid, moveKey } from '../position/position';

/**
 * A persona as it plays among strangers. If it leant on habits, the best move would be whatever
 * turns that against it, which teaches nothing of the game.
 */
export function amongStrangers(persona: Persona): (table: Table) => WholePolicy {
  const policyAt = wholePolicyOf({ ...persona, grudge: 0 });
  return (table) => policyAt({ ...table, history: [] });
}

/** Balanced play from one table on: the hard tier among strangers. Lines cross, so it keeps its answers. */
export class BalancedPlay {
  readonly table: Table;
  readonly moves: readonly ResolvedMove[];
  private readonly policy: WholePolicy;
  private readonly chancesByHand = new Map<number, readonly number[]>();
  private readonly children = new Map<number, BalancedPlay>();

  constructor(table: Table) {
    this.table = table;
    this.policy = amongStrangers(TIERS.hard)(table);
    this.moves = this.policy.moves;
  }

  /** By move, for a hand of the seat to act. */
  chances(hand: number): readonly number[] {
    const chances = this.chancesByHand.get(hand) ?? this.policy.chances(hand);
    this.chancesByHand.set(hand, chances);
    return chances;
  }

  after(bid: Bid): BalancedPlay {
    const key = moveKey({ ...bid, type: 'bid', seat: this.table.turn });
    const child = this.children.get(key) ?? new BalancedPlay(afterBid(this.table, bid));
    this.children.set(key, child);
    return child;
  }
}
