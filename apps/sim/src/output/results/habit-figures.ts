import { type Estimate, type Habits, mean, proportion } from '@liars-dice/ai/lab';
import type { CsvRow, Section } from '../document';
import { flat, share, withInterval } from '../figures';
import type { ExperimentSettings } from './settings';

interface Figure {
  readonly key: string;
  readonly label: string;
  readonly estimate: Estimate | null;
  readonly isShare: boolean;
}

type Rules = ExperimentSettings['rules'];

/** Each with its label, and the rule without which it means nothing. */
const SHARES = [
  ['bluffRate', 'Bluff rate'],
  ['callRate', 'Call rate'],
  ['callAccuracy', 'Call accuracy'],
  ['exactRate', 'Exact calls', 'exactCall'],
  ['exactAccuracy', 'Exact accuracy', 'exactCall'],
  ['palificoLossRate', 'Palifico rounds lost', 'palifico'],
  ['jumpRate', 'Jump raises'],
  ['onesRate', 'Bids on 1s'],
  ['noWildsRate', 'No-wilds by choice'],
] as const;

function figuresOf(habits: Habits, deals: number, rules: Rules): Figure[] {
  return [
    ...SHARES.filter(([, , rule]) => !rule || rules[rule]).map(([key, label]) => ({
      key,
      label,
      estimate: proportion(habits[key], deals),
      isShare: true,
    })),
    {
      key: 'openingQuantity',
      label: 'Opening quantity',
      estimate: mean(habits.openingQuantity, deals),
      isShare: false,
    },
    ...habits.openingFaces.map((sums, index) => ({
      key: `openingsOn${index + 1}s`,
      label: `Openings on ${index + 1}s`,
      estimate: proportion(sums, deals),
      isShare: true,
    })),
  ];
}

/** Every habit with its interval, as flat fields for JSON and CSV. */
export function habitFields(habits: Habits, deals: number, rules: Rules): CsvRow {
  const fields = figuresOf(habits, deals, rules).map(({ key, estimate }) => flat(key, estimate));
  return Object.fromEntries(fields.flatMap((field) => Object.entries(field)));
}

/** A table and a chart of how each side played. */
export function habitSections(
  sides: readonly { readonly name: string; readonly habits: Habits }[],
  deals: number,
  rules: Rules,
): Section[] {
  const columns = sides.map(({ name, habits }) => ({
    name,
    figures: figuresOf(habits, deals, rules),
  }));
  const labels = (columns[0]?.figures ?? [])
    .filter(({ key }) => key !== 'noWildsRate' || sides.some(choseNoWilds))
    .map(({ label }) => label);
  const cell = ({ estimate, isShare }: Figure): string =>
    isShare ? share(estimate) : withInterval(estimate, (value) => value.toFixed(2));
  const rows = labels.map((label) => [
    label,
    ...columns.flatMap(({ figures }) =>
      figures.filter((figure) => figure.label === label).map(cell),
    ),
  ]);
  const points = columns.flatMap(({ name, figures }) =>
    figures.flatMap(({ label, estimate, isShare }) =>
      estimate && isShare && labels.includes(label)
        ? [{ ...estimate, name: label, group: name }]
        : [],
    ),
  );
  return [
    {
      kind: 'intervals',
      title: 'Habits side by side',
      xLabel: 'Share',
      percent: true,
      rows: points,
    },
    {
      kind: 'table',
      title: 'How each side played',
      head: ['', ...sides.map(({ name }) => name)],
      rows,
    },
  ];
}

function choseNoWilds({ habits }: { readonly habits: Habits }): boolean {
  return habits.noWildsRate[0] > 0;
}
