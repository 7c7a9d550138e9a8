import { bidOdds, type Table } from '@liars-dice/rules';

const MOST_GIVEN = 36;
const RAREST_JUMP = 0.01;

/** The exact odds for a number of unseen dice, laid out for a hot loop. */
export class OddsTable {
  /** By `needed`, the chance that the unseen dice give at least that many. */
  private readonly atLeast = new Float64Array(MOST_GIVEN + 2);
  /** The greatest quantity that they give at least 1% of the time. */
  readonly plausible: number;

  constructor(unseen: Table, wild: boolean) {
    this.atLeast.forEach((_, quantity) => {
      this.atLeast[quantity] = bidOdds(unseen, { quantity, face: 2, wild });
    });
    this.plausible = this.atLeast.findLastIndex((chance) => chance >= RAREST_JUMP);
  }

  chance(needed: number): number {
    return needed <= 0 ? 1 : needed > MOST_GIVEN ? 0 : (this.atLeast[needed] ?? 0);
  }

  /**
   * The chance if the unseen dice are believed to hold `surplus` more than usual.
   * Belief never makes a bid certain, nor an impossible one possible.
   */
  believed(needed: number, surplus: number): number {
    const plain = this.chance(needed);
    if (surplus === 0 || needed <= 0 || plain === 0) return plain;
    const shifted = Math.max(needed - surplus, 0.3);
    const below = shifted | 0;
    const easier = this.atLeast[below] ?? 0;
    return easier + (shifted - below) * ((this.atLeast[below + 1] ?? 0) - easier);
  }

  /** Writes `believed` for `count` rising needs. Most faces are unbid, and skip its arithmetic. */
  fillBelieved(
    chances: Float64Array,
    at: number,
    count: number,
    needed: number,
    surplus: number,
  ): void {
    if (surplus === 0)
      for (let step = 0; step < count; step++) chances[at + step] = this.chance(needed + step);
    else
      for (let step = 0; step < count; step++)
        chances[at + step] = this.believed(needed + step, surplus);
  }
}

const tables = new Array<OddsTable | undefined>(4 * (MOST_GIVEN + 1)).fill(undefined);

/** The odds for `dice` unseen dice under this table's rules, computed once. */
export function oddsTable(table: Table, dice: number, wild: boolean): OddsTable {
  const { specialHands } = table.rules;
  const key = dice * 4 + (specialHands ? 2 : 0) + (wild ? 1 : 0);
  let odds = tables[key];
  if (!odds) {
    const diceCounts = specialHands ? new Array<number>(dice / 5).fill(5) : [dice];
    odds = new OddsTable({ ...table, diceCounts }, wild);
    tables[key] = odds;
  }
  return odds;
}
