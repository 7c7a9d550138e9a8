import { type Agent, createHost, playMatch } from '@liars-dice/projection';
import { legalBids, standingBid } from '@liars-dice/rules';
import type { Page } from '@playwright/test';
import type { Opponent } from '../src/model/ladder/rungs';
import type { FinishedMatch } from '../src/model/match/match-options';
import {
  formatStatistics,
  type MatchResult,
  NO_STATISTICS,
  type Statistics,
} from '../src/model/stats/statistics';
import { bot, person } from './scripted-save';

const NO_HABITS = { bids: 0, bluffs: 0, challenged: 0, caught: 0, calls: 0, rightCalls: 0 };
let clock = Date.UTC(2026, 11, 1);

/** A ladder series such as 'WLW', played after any that was made before it. */
export function series({ character, tier }: Opponent, outcomes: string): MatchResult[] {
  const id = `series-${clock}`;
  return [...outcomes].map((outcome) => ({
    id: `match-${++clock}`,
    finishedAt: clock,
    rules: 'classic',
    tier,
    players: 2,
    place: outcome === 'W' ? 1 : 2,
    ...NO_HABITS,
    rivals: [{ character, result: outcome === 'W' ? 'won' : 'lost' }],
    series: id,
  }));
}

/** Calls whatever is bid: a tell that no sample can hide. */
const ALWAYS_CALLS: Agent = {
  move({ seat, table }) {
    const [lowest] = legalBids(table);
    return lowest && !standingBid(table)
      ? { type: 'bid', seat, ...lowest }
      : { type: 'challenge', seat };
  },
};

/** Matches of Sam's against Rosa, oldest first, with results as bare as version 1 kept them. */
export async function recordOfCaller(matches: number): Promise<Statistics> {
  const recent: FinishedMatch[] = [];
  const results: MatchResult[] = [];
  for (let index = 0; index < matches; index++) {
    const options = {
      rules: 'last-die',
      seats: [person('Sam'), bot('rosa')],
      seed: `caller-${index}`,
    } as const;
    const host = createHost({ ...options, players: 2 });
    await playMatch(host, [ALWAYS_CALLS, ALWAYS_CALLS]);
    const match = { id: options.seed, finishedAt: ++clock };
    const place = host.table().winner === 0 ? 1 : 2;
    recent.push({ ...match, options, record: host.record() });
    results.push({ ...match, ...NO_HABITS, rules: 'last-die', tier: 'medium', players: 2, place });
  }
  return { ...NO_STATISTICS, results, recent };
}

/** Opens a screen on a device that holds this record. */
export async function openWithRecord(
  page: Page,
  record: Partial<Statistics>,
  address: string,
): Promise<void> {
  await page.goto('./favicon.svg');
  await page.evaluate(
    (text) => localStorage.setItem('liars-dice:statistics', text),
    formatStatistics({ ...NO_STATISTICS, ...record }),
  );
  await page.goto(`./${address}`);
}
