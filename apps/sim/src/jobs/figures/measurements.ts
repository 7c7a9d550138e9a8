import {
  addDeal,
  type Estimate,
  emptySums,
  mean,
  proportion,
  sampleMean,
} from '@liars-dice/ai/lab';
import type { RuleSetName } from '@liars-dice/rules';
import * as v from 'valibot';
import { digest } from '../../run/digest';
import { readerEstimate, sharesByHistory } from '../exploit/readings';
import { type TimingRequest, Timings } from './decision-cost';
import { type Duel, type DuelBlock, matchesPerDeal, Rates, Wins } from './duels';
import { HISTORIES, type ReaderPart, type ReaderRequest } from './readers';
import type { SuspicionRequest } from './suspicion';

/** A second or two of work. Rows that play the same duel share its blocks. */
const BLOCK_MATCHES = 60;
/** Longer blocks keep the checkpoint of a huge `--matches` small. */
const MOST_BLOCKS = 100;

/** Each finished task's result, under the digest of its input. */
export const Results = v.object({
  timings: v.record(v.string(), Timings),
  shares: v.record(v.string(), v.number()),
  wins: v.record(v.string(), Wins),
  rates: v.record(v.string(), Rates),
  suspicions: v.record(v.string(), v.array(v.number())),
});
export type Results = v.InferOutput<typeof Results>;
export type Kind = keyof Results;
export type ResultOf<Of extends Kind> = Results[Of][string];

export const NO_RESULTS: Results = { timings: {}, shares: {}, wins: {}, rates: {}, suspicions: {} };

export interface Inputs {
  timings: TimingRequest;
  shares: ReaderPart;
  wins: DuelBlock;
  rates: DuelBlock;
  suspicions: SuspicionRequest;
}

export interface Sizing {
  readonly seed: string;
  /** Multiplies every figure's own number of matches. */
  readonly size: number;
  /** The one number of matches for every figure, in place of its own. */
  readonly matches?: number;
}

/** By deal, how many of its `perDeal` matches were won, or won more than another bot did. */
export interface DealScores {
  readonly scores: readonly number[];
  readonly perDeal: number;
}

function sumsOf({ scores, perDeal }: DealScores): ReturnType<typeof emptySums> {
  const sums = emptySums();
  for (const score of scores) addDeal(sums, score, perDeal);
  return sums;
}

export const shareOf = (wins: DealScores): Estimate | null =>
  proportion(sumsOf(wins), wins.scores.length);

export const meanOf = (gains: DealScores): Estimate | null =>
  mean(sumsOf(gains), gains.scores.length);

/** Several duels as one. They share their dice, so a deal is still one sample. */
export function pooled(parts: readonly DealScores[]): DealScores {
  const deals = Math.min(...parts.map(({ scores }) => scores.length));
  const total = (of: (part: DealScores) => number): number =>
    parts.reduce((sum, part) => sum + of(part), 0);
  return {
    scores: Array.from({ length: deals }, (_, deal) => total(({ scores }) => scores[deal] ?? 0)),
    perDeal: total(({ perDeal }) => perDeal),
  };
}

/** What the first bot won beyond the second, on the same dice. */
export function gainOf(first: DealScores, second: DealScores): DealScores {
  const negated = { scores: second.scores.map((score) => -score), perDeal: 0 };
  return pooled([first, negated]);
}

/**
 * Answers a study's questions from the results so far, and notes the tasks that they need. An
 * answer is empty until all of its tasks are done.
 */
export class Measurements {
  /** Every task that was needed, done or not, by its key in the results. */
  readonly asked: { readonly [Of in Kind]: Map<string, Inputs[Of]> } = {
    timings: new Map(),
    shares: new Map(),
    wins: new Map(),
    rates: new Map(),
    suspicions: new Map(),
  };
  /** Each duel, reading and timing that was asked about, with its fullest answer. */
  readonly duels = new Map<string, { duel: Duel; wins: DealScores }>();
  readonly readers = new Map<string, { request: ReaderRequest; won: Estimate | null }>();
  readonly timed = new Map<string, { request: TimingRequest; timings?: Timings }>();
  private readonly results: { readonly [Of in Kind]: Readonly<Record<string, ResultOf<Of>>> };
  private readonly sizing: Sizing;

  constructor(results: Results, sizing: Sizing) {
    this.results = results;
    this.sizing = sizing;
  }

  /** The bot's wins in about `matches`. `late` counts only the second half of each series. */
  wins(duel: Duel, matches: number, which: keyof Wins = 'all'): DealScores {
    const deals = this.dealsFor(duel, matches);
    const blockMatches = Math.max(BLOCK_MATCHES, (this.sizing.matches ?? 0) / MOST_BLOCKS);
    const step = Math.ceil(blockMatches / matchesPerDeal(duel));
    const blocks = Array.from({ length: Math.ceil(deals / step) }, (_, index) => {
      const firstDeal = index * step;
      return this.blockOf(duel, firstDeal, Math.min(step, deals - firstDeal));
    });
    const played = this.ask('wins', blocks);
    const scores = played.flatMap((block) => block[which]);
    if (which === 'late') return { scores, perDeal: matchesPerDeal(duel) / 2 };
    const wins = { scores, perDeal: matchesPerDeal(duel) };
    const known = this.duels.get(digest(duel))?.wins.scores ?? [];
    if (scores.length >= known.length) this.duels.set(digest(duel), { duel, wins });
    return wins;
  }

  /** How often the bot does something, in about `matches`. */
  rate(
    duel: Duel,
    matches: number,
    pick: (rates: Rates) => Rates['callRate'] | undefined,
  ): Estimate | null {
    const deals = this.dealsFor(duel, matches);
    const [rates] = this.ask('rates', [this.blockOf(duel, 0, deals)]);
    const sums = rates && pick(rates);
    return sums ? proportion(sums, deals) : null;
  }

  /** How much more a bot calls a known bluffer than a rival known to be honest. */
  suspicion(bot: string, usual: number): Estimate | null {
    const { seed, size, matches = usual * size } = this.sizing;
    const [rises = []] = this.ask('suspicions', [
      { bot, seed, trials: Math.max(2, Math.ceil(matches)) },
    ]);
    return sampleMean(rises);
  }

  /** The reader's share of rounds. */
  reader(request: ReaderRequest): Estimate | null {
    const { seed } = this.sizing;
    const length = 2 * (request.after ? HISTORIES : 1);
    const parts = Array.from({ length }, (_, part) => ({ ...request, seed, part }));
    const won = readerEstimate(sharesByHistory(this.ask('shares', parts)));
    this.readers.set(digest(request), { request, won });
    return won;
  }

  timings(rules: RuleSetName, players: number, usual: number): Timings | undefined {
    const { seed, size } = this.sizing;
    const matches = Math.max(2, Math.round(usual * size));
    const request = { rules, players, matches, seed };
    const [timings] = this.ask('timings', [request]);
    this.timed.set(digest(request), { request, timings });
    return timings;
  }

  private dealsFor(duel: Duel, usual: number): number {
    const { size, matches = usual * size } = this.sizing;
    // An interval needs two deals.
    return Math.max(2, Math.ceil(matches / matchesPerDeal(duel)));
  }

  private blockOf(duel: Duel, firstDeal: number, deals: number): DuelBlock {
    return { ...duel, seed: this.sizing.seed, firstDeal, deals };
  }

  private ask<Of extends Kind>(kind: Of, inputs: readonly Inputs[Of][]): ResultOf<Of>[] {
    const found: ResultOf<Of>[] = [];
    for (const input of inputs) {
      const key = digest(input);
      this.asked[kind].set(key, input);
      const result = this.results[kind][key];
      if (result !== undefined) found.push(result);
    }
    return found.length === inputs.length ? found : [];
  }
}
