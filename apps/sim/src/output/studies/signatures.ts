import { CHARACTER_NAMES, type CharacterName, TIER_NAMES, type TierName } from '@liars-dice/ai';
import type { Estimate } from '@liars-dice/ai/lab';
import type { RuleSetName } from '@liars-dice/rules';
import type { Rates } from '../../jobs/figures/duels';
import type { Measurements } from '../../jobs/figures/measurements';
import { share } from '../figures';
import { type Cell, type FigureTable, points } from './study';

const MATCHES = 200;
const TRIALS = 100;

interface Column {
  readonly head: string;
  measure(measured: Measurements, name: CharacterName, tier: TierName): Estimate | null;
  text(estimate: Estimate | null): string;
}

function rateColumn(
  head: string,
  rate: Exclude<keyof Rates, 'openingFaces'>,
  rules: RuleSetName = 'classic',
): Column {
  return {
    head,
    measure(measured, name, tier) {
      const duel = { bot: `${name}:${tier}`, rival: tier, rules, players: 2 };
      return measured.rate(duel, MATCHES, (rates) => rates[rate]);
    },
    text: share,
  };
}

const COLUMNS = {
  bluffs: rateColumn('Bluffs', 'bluffRate'),
  calls: rateColumn('Calls', 'callRate'),
  jumps: rateColumn('Jumps', 'jumpRate'),
  ones: rateColumn('Bids on 1s', 'onesRate'),
  noWilds: rateColumn('No-wilds, in wilds', 'noWildsRate', 'wilds'),
  suspicion: {
    head: 'Suspicion',
    measure: (measured, name, tier) => measured.suspicion(`${name}:${tier}`, TRIALS),
    text: points,
  },
} satisfies Record<string, Column>;

/** The column that shows each character's trait, and whether it must have the most or the least. */
const TRAITS: Readonly<Record<CharacterName, readonly [Column, 1 | -1]>> = {
  flint: [COLUMNS.bluffs, -1],
  rosa: [COLUMNS.bluffs, 1],
  jinx: [COLUMNS.calls, 1],
  bolt: [COLUMNS.jumps, 1],
  una: [COLUMNS.ones, 1],
  morgan: [COLUMNS.suspicion, 1],
};

function linesAt(tier: TierName, measured: Measurements): Cell[][] {
  return CHARACTER_NAMES.map((name) => {
    const [shownIn, sign] = TRAITS[name];
    const trait = (of: CharacterName): number =>
      sign * (shownIn.measure(measured, of, tier)?.value ?? Number.NaN);
    const met = CHARACTER_NAMES.every((other) => other === name || trait(name) > trait(other));
    return [
      `${name}:${tier}`,
      ...Object.values(COLUMNS).map((column: Column) => {
        const text = column.text(column.measure(measured, name, tier));
        return column === shownIn ? { text, met } : text;
      }),
    ];
  });
}

export const SIGNATURES: FigureTable = {
  title: 'How the characters play',
  about: [
    'Each plays classic heads-up against the plain bot of its tier, unless the column says otherwise.',
    'Suspicion is how many percentage points more it calls the very same bids after one match with a bluffer than after one with an honest rival.',
    'The target is that each leads the six in its trait: Flint bluffs least and Rosa most, Jinx calls most, Bolt jumps most, Una bids 1s most, and Morgan has the most suspicion.',
  ],
  head: ['Character', ...Object.values(COLUMNS).map(({ head }) => head)],
  rows: TIER_NAMES.map((tier) => ({
    name: `signatures-${tier}`,
    lines: (measured) => linesAt(tier, measured),
  })),
};
