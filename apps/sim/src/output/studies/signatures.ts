import { CHARACTER_NAMES, type CharacterName, TIER_NAMES, type TierName } from '@liars-dice/ai';
import type { Estimate } from '@liars-dice/ai/lab';
import type { RuleSetName } from '@liars-dice/rules';
import type { Rates } from '../../jobs/figures/duels';
import type { Measurements } from '../../jobs/figures/measurements';
import { share } from '../figures';
import type { Cell, FigureTable } from './study';

const MATCHES = 100;

interface Column {
  readonly head: string;
  readonly rate: Exclude<keyof Rates, 'openingFaces'>;
  readonly rival?: string;
  readonly rules?: RuleSetName;
}

const COLUMNS = {
  bluffs: { head: 'Bluffs', rate: 'bluffRate' },
  calls: { head: 'Calls', rate: 'callRate' },
  jumps: { head: 'Jumps', rate: 'jumpRate' },
  ones: { head: 'Bids on 1s', rate: 'onesRate' },
  noWilds: { head: 'No-wilds, in wilds', rate: 'noWildsRate', rules: 'wilds' },
  onBluffer: { head: 'Calls a bluffer', rate: 'callRate', rival: 'habitual-bluffer' },
  onHonest: { head: 'Calls an honest rival', rate: 'callRate', rival: 'honest' },
} as const satisfies Record<string, Column>;

/** The column that shows each character's trait, and the measure by which it must lead the six. */
const TRAITS: Readonly<
  Record<CharacterName, readonly [Column, (rate: (column: Column) => number) => number]>
> = {
  flint: [COLUMNS.bluffs, (rate) => -rate(COLUMNS.bluffs)],
  rosa: [COLUMNS.bluffs, (rate) => rate(COLUMNS.bluffs)],
  jinx: [COLUMNS.calls, (rate) => rate(COLUMNS.calls)],
  bolt: [COLUMNS.jumps, (rate) => rate(COLUMNS.jumps)],
  una: [COLUMNS.ones, (rate) => rate(COLUMNS.ones)],
  morgan: [COLUMNS.onBluffer, (rate) => rate(COLUMNS.onBluffer) - rate(COLUMNS.onHonest)],
};

function linesAt(tier: TierName, measured: Measurements): Cell[][] {
  const estimate = (name: CharacterName, column: Column): Estimate | null => {
    const { rate, rival = tier, rules = 'classic' } = column;
    const duel = { bot: `${name}:${tier}`, rival, rules, players: 2 };
    return measured.rate(duel, MATCHES, (rates) => rates[rate]);
  };
  return CHARACTER_NAMES.map((name) => {
    const [shownIn, measure] = TRAITS[name];
    const trait = (of: CharacterName): number =>
      measure((column) => estimate(of, column)?.value ?? Number.NaN);
    const met = CHARACTER_NAMES.every((other) => other === name || trait(name) > trait(other));
    return [
      `${name}:${tier}`,
      ...Object.values(COLUMNS).map((column) => {
        const text = share(estimate(name, column));
        return column === shownIn ? { text, met } : text;
      }),
    ];
  });
}

export const SIGNATURES: FigureTable = {
  title: 'How the characters play',
  about: [
    'Each plays classic heads-up against the plain bot of its tier, unless the column says otherwise.',
    "The target is that each leads the six in its trait: Flint bluffs least and Rosa most, Jinx calls most, Bolt jumps most, Una bids 1s most, and Morgan's calls rise most from an honest rival to a bluffer.",
  ],
  head: ['Character', ...Object.values(COLUMNS).map(({ head }) => head)],
  rows: TIER_NAMES.map((tier) => ({
    name: `signatures-${tier}`,
    lines: (measured) => linesAt(tier, measured),
  })),
};
