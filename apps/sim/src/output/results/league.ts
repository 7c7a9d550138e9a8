import { type Estimate, proportion } from '@liars-dice/ai/lab';
import { matchesIn } from '../../jobs/matches/experiment';
import { leaguePairs } from '../../jobs/matches/league-pairs';
import { emptyTally, type PairingTally, totalForfeits } from '../../jobs/matches/pairing-tally';
import { ratings } from '../../jobs/matches/ratings';
import { type Output, type Section, text } from '../document';
import { flat, share, shorten, signed, withInterval } from '../figures';
import {
  csvSettings,
  type ExperimentSettings,
  forfeitNotes,
  forfeitsByBot,
  forfeitsJson,
  INTERVAL_NOTE,
  interruptedNote,
  type NamedForfeits,
  resultHeader,
  settingsLine,
} from './settings';

interface Cell {
  readonly bot: string;
  readonly rival: string;
  readonly matches: number;
  readonly wins: number;
  readonly forfeits: number;
  readonly winRate: Estimate | null;
}

function cellsOf(bot: string, rival: string, tally: PairingTally, players: number): Cell[] {
  const [wins, matches] = tally.wins;
  const winRate = proportion(tally.wins, tally.deals);
  const [forfeits = 0, rivalForfeits = 0] = tally.sides.map((side) => totalForfeits(side.forfeits));
  const cell = { bot, rival, matches, wins, forfeits, winRate };
  if (players > 2) return [cell];
  const lossRate = winRate && {
    value: 1 - winRate.value,
    low: 1 - winRate.high,
    high: 1 - winRate.low,
  };
  return [
    cell,
    {
      bot: rival,
      rival: bot,
      matches,
      wins: matches - wins,
      forfeits: rivalForfeits,
      winRate: lossRate,
    },
  ];
}

function crossTable(names: readonly string[], cells: readonly Cell[], players: number): Section[] {
  const title = `Win rate of each row against ${players > 2 ? `a table of ` : ''}each column`;
  const shown = (bot: string, rival: string): string =>
    bot === rival
      ? '-'
      : share(cells.find((cell) => cell.bot === bot && cell.rival === rival)?.winRate ?? null);
  const known = cells.flatMap(({ bot, rival, winRate }) =>
    winRate ? [{ ...winRate, row: bot, column: rival }] : [],
  );
  const rows = names.map((bot, row) => [
    `${row + 1}. ${bot}`,
    ...names.map((rival) => shown(bot, rival)),
  ]);
  return [
    { kind: 'heat-map', title, names, fair: 1 / players, cells: known },
    {
      kind: 'table',
      title,
      head: ['', ...names.map((name, column) => `${column + 1}. ${shorten(name, 15)}`)],
      rows,
      repeatsChart: true,
    },
  ];
}

export function leagueOutput(
  settings: ExperimentSettings,
  tallies: readonly PairingTally[],
  complete: boolean,
): Output {
  const { players, bots } = settings;
  const nameOf = (index: number): string => bots[index]?.name ?? '';
  const results = leaguePairs(bots.length, players).map((pair, index) => ({
    ...pair,
    ...(tallies[index] ?? emptyTally()),
  }));
  const rated = results.every(({ deals }) => deals > 0)
    ? ratings(results, bots.length, players)
    : [];
  const standings = bots
    .map(({ name }, index) => ({ name, rating: rated[index] ?? null }))
    .sort((a, b) => (b.rating?.value ?? 0) - (a.rating?.value ?? 0));
  const cells = results.flatMap((result) =>
    cellsOf(nameOf(result.bot), nameOf(result.rival), result, players),
  );
  const forfeits = forfeitsByBot(
    results.flatMap(({ bot, rival, sides }): NamedForfeits[] => [
      [nameOf(bot), sides[0].forfeits],
      [nameOf(rival), sides[1].forfeits],
    ]),
  );
  const pairings = standings.flatMap(({ name, rating }) =>
    cells
      .filter(({ bot }) => bot === name)
      .map(({ winRate, ...cell }) => ({
        fields: { ...cell, ...flat('winRate', winRate) },
        rating,
      })),
  );

  return {
    title: `League of ${bots.length} bots`,
    settings: settingsLine(settings, matchesIn(tallies)),
    sections: [
      ...interruptedNote(complete),
      {
        kind: 'table',
        head: ['Bot', 'Elo'],
        rows: standings.map(({ name, rating }) => [
          name,
          withInterval(rating, (value) => signed(value)),
        ]),
      },
      {
        kind: 'intervals',
        title: 'Ratings',
        xLabel: 'Elo',
        percent: false,
        reference: 0,
        rows: standings.flatMap(({ name, rating }) => (rating ? [{ ...rating, name }] : [])),
      },
      ...crossTable(
        standings.map(({ name }) => name),
        cells,
        players,
      ),
      ...forfeitNotes(forfeits),
      text(`${INTERVAL_NOTE} Ratings are relative to the league's average.`),
    ],
    json: {
      ...resultHeader('league', settings, complete),
      matches: matchesIn(tallies),
      moves: tallies.reduce((sum, { moves }) => sum + moves, 0),
      ratings: standings.map(({ name, rating }) => ({ name, ...flat('elo', rating) })),
      pairings: pairings.map(({ fields }) => fields),
      forfeits: [...forfeits].map(([name, counts]) => ({ name, ...forfeitsJson(counts) })),
    },
    csv: pairings.map(({ fields, rating }) => ({
      ...fields,
      ...flat('botElo', rating),
      ...csvSettings(settings, complete),
    })),
  };
}
