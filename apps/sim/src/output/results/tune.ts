import {
  around,
  type Estimate,
  mean,
  proportion,
  type RatioSums,
  varianceOfMean,
} from '@liars-dice/ai/lab';
import { type Values, valuesOf } from '../../bots/constants';
import { whole } from '../../input/numbers';
import { noForfeits } from '../../jobs/matches/pairing-tally';
import type { Comparison, TuningState } from '../../jobs/tune/job';
import { searchMatches, type TuningPlan, valuesAt } from '../../jobs/tune/plan';
import { type CsvRow, type Output, type Section, text } from '../document';
import { flat, share, signed, withInterval } from '../figures';
import {
  forfeitNotes,
  forfeitsByBot,
  forfeitsJson,
  INTERVAL_NOTE,
  interruptedNote,
  resultHeader,
} from './settings';

export type TuningVerdict = 'gain' | 'no-gain' | 'unconfirmed';

interface Figures {
  readonly start: Estimate | null;
  readonly tuned: Estimate | null;
  readonly gain: Estimate | null;
}

const tableFigures = ({ deals, start, tuned, gain }: Comparison): Figures => ({
  start: proportion(start, deals),
  tuned: proportion(tuned, deals),
  gain: mean(gain, deals),
});

/** Tables have dice of their own, so their variances add. */
function overallFigures(comparisons: readonly Comparison[]): Figures {
  const [only] = comparisons;
  if (only && comparisons.length === 1) return tableFigures(only);
  const over = (sumsOf: (comparison: Comparison) => RatioSums): Estimate | null => {
    if (comparisons.some(({ deals }) => deals < 2)) return null;
    let value = 0;
    let variance = 0;
    let deals = 0;
    for (const comparison of comparisons) {
      const sums = sumsOf(comparison);
      value += sums[0] / sums[1] / comparisons.length;
      variance += varianceOfMean(sums, comparison.deals) / comparisons.length ** 2;
      deals += comparison.deals;
    }
    return around(value, variance, deals);
  };
  return {
    start: over(({ start }) => start),
    tuned: over(({ tuned }) => tuned),
    gain: over(({ gain }) => gain),
  };
}

export function tuningVerdict({ comparisons }: TuningState, complete: boolean): TuningVerdict {
  if (!complete) return 'unconfirmed';
  return (overallFigures(comparisons).gain?.low ?? 0) > 0 ? 'gain' : 'no-gain';
}

const points = (gain: Estimate | null): string =>
  withInterval(gain, (value) => signed(100 * value, 1));

const fields = ({ start, tuned, gain }: Figures): CsvRow => ({
  ...flat('startWinRate', start),
  ...flat('tunedWinRate', tuned),
  ...flat('gain', gain),
});

function verdictLines(verdict: TuningVerdict, { start, tuned, gain }: Figures): string[] {
  if (verdict === 'unconfirmed') return ['The constants below are not confirmed.'];
  const finding =
    verdict === 'gain'
      ? `A clear gain of ${points(gain)} points, on dice that were never tuned on.`
      : `No gain was confirmed: the change is ${points(gain)} points, on dice that were never tuned on.`;
  return [
    finding,
    `Win rate at the start: ${share(start)}`,
    `Win rate once tuned: ${share(tuned)}`,
  ];
}

interface Stage {
  readonly matches: number;
  readonly values: Values;
  readonly winRate: Estimate | null;
}

function historyCharts({ params }: TuningPlan, stages: readonly Stage[]): Section[] {
  const xLabel = 'Matches';
  const path = [{ matches: 0, values: valuesOf(params) }, ...stages];
  return [
    {
      kind: 'curve',
      title: 'Win rate of the trial values during the search',
      xLabel,
      yLabel: 'Win rate',
      points: stages.flatMap(({ matches, winRate }) =>
        winRate ? [{ ...winRate, x: matches }] : [],
      ),
    },
    {
      kind: 'traces',
      title: 'Constants during the search',
      xLabel,
      series: params.map(({ name }) => ({
        name,
        points: path.map(({ matches, values }) => ({ x: matches, y: values[name] ?? 0 })),
      })),
    },
  ];
}

export function tuneOutput(
  plan: TuningPlan,
  settings: { readonly seed: string },
  state: TuningState,
  complete: boolean,
): Output {
  const { bot, params, tables, seed } = plan;
  const tuned = valuesAt(plan, state.search.average);
  // An outside bot's names could be those of other columns.
  const prefix = bot.kind === 'persona' ? '' : 'constants.';
  const tunedColumns = Object.fromEntries(
    Object.entries(tuned).map(([name, value]) => [prefix + name, value]),
  );
  const verdict = tuningVerdict(state, complete);
  const overall = overallFigures(state.comparisons);
  const matches = searchMatches(plan, state.search.iteration);
  const stages = state.history.map(({ iteration, position, winRate }) => ({
    matches: searchMatches(plan, iteration),
    values: valuesAt(plan, position),
    winRate,
  }));
  const byTable = state.comparisons.map((comparison, index) => ({
    table: {
      rival: tables[index]?.rival.name ?? '',
      rules: tables[index]?.rulesName ?? '',
      players: tables[index]?.players ?? 0,
      matches: comparison.start[1],
    },
    figures: tableFigures(comparison),
  }));
  const forfeits = forfeitsByBot([
    ...(bot.kind === 'persona' ? [] : [[bot.name, state.botForfeits] as const]),
    ...tables.map(
      ({ rival }, index) => [rival.name, state.rivalForfeits[index] ?? noForfeits()] as const,
    ),
  ]);
  const list = (values: readonly (string | number)[]): string => [...new Set(values)].join(' + ');
  const tableSection: Section = {
    kind: 'table',
    title: 'By table',
    head: ['Against', 'Rules', 'Players', 'Start', 'Tuned', 'Gain in points'],
    rows: byTable.map(({ table, figures }) => [
      table.rival,
      table.rules,
      String(table.players),
      share(figures.start),
      share(figures.tuned),
      points(figures.gain),
    ]),
  };

  return {
    title: `Tuning ${bot.name} against ${list(tables.map(({ rival }) => rival.name))}`,
    settings: [
      ['rules', list(tables.map(({ rulesName }) => rulesName))],
      ['players', list(tables.map(({ players }) => players))],
      ['matches', whole(matches)],
      ['confirmed on', whole(byTable.reduce((sum, { table }) => sum + table.matches, 0))],
      ['seed', seed],
    ],
    sections: [
      ...interruptedNote(complete),
      text(...verdictLines(verdict, overall)),
      {
        kind: 'table',
        head: ['Constant', 'Start', 'Tuned'],
        rows: params.map(({ name, value }) => [name, String(value), String(tuned[name])]),
      },
      ...(tables.length > 1 && overall.gain ? [tableSection] : []),
      ...historyCharts(plan, stages),
      ...forfeitNotes(forfeits),
      text(INTERVAL_NOTE),
    ],
    json: {
      ...resultHeader('tune', settings, complete),
      verdict,
      matches,
      ...fields(overall),
      start: valuesOf(params),
      tuned,
      tables: byTable.map(({ table, figures }) => ({ ...table, ...fields(figures) })),
      history: stages.map((stage) => ({
        matches: stage.matches,
        ...flat('winRate', stage.winRate),
        constants: stage.values,
      })),
      forfeits: [...forfeits].map(([name, counts]) => ({ name, ...forfeitsJson(counts) })),
    },
    csv: byTable.map(({ table, figures }) => ({
      bot: bot.name,
      ...table,
      ...fields(figures),
      ...tunedColumns,
      verdict,
      seed,
      complete,
    })),
  };
}
