import type { SeatView } from '@liars-dice/projection';
import {
  LiarsDiceError,
  type Match,
  type Move,
  playersIn,
  type RecordLabels,
  seededRandom,
} from '@liars-dice/rules';
import { isBluff } from '../ranges/bluff';
import { average, varianceOfAverage } from '../statistics/interval';
import { Belief } from './belief';
import { candidateRaises } from './candidates';
import { moveKey, spelledOut } from './moves';
import { Position, playOut } from './playout';

/** One move, and the chance of losing the round after it. */
export interface MoveOption {
  readonly move: Move;
  readonly risk: number;
  /** The standard error of `risk`: 0 for a call, which is computed exactly. */
  readonly error: number;
}

/** From no fault found to the gravest. Later releases may add verdicts. */
export type GradeVerdict = 'best' | 'sound' | 'slip' | 'mistake' | 'blunder';

/** A decision, judged on what its maker could know. */
export interface Grade {
  readonly played: MoveOption;
  readonly best: MoveOption;
  /** The moves that were compared, `played` and `best` among them, safest first. */
  readonly options: readonly MoveOption[];
  /** The gap between `played` and `best` that sampling error alone could explain. */
  readonly margin: number;
  /** How much more often `played` loses the round than `best`, or 0 if that is within `margin`. */
  readonly cost: number;
  readonly verdict: GradeVerdict;
  /** Whether `played` is a bluff, which has no bearing on its grade. */
  readonly bluff: boolean;
}

/** The least cost that earns each verdict. Anything cheaper is `sound`. */
const FAULTS = [
  ['blunder', 0.35],
  ['mistake', 0.2],
  ['slip', 0.08],
] as const;

/** Shared among the players, since a bigger table has longer rounds and smaller risks. */
const HEAT_DEALS = 320;
const FINAL_DEALS = 1680;
const FINALISTS = 3;
/** Standard errors that leave a 2.5% chance in all of faulting a move that ties its four rivals. */
const STANDARD_ERRORS = 2.5;

/** Hands for every seat, and the draws with which the round is played on, by depth. */
interface Deal {
  readonly hands: Match['hands'];
  readonly drawAt: (depth: number) => number;
}

interface Trial extends MoveOption {
  /** The loss on each deal. */
  readonly losses: readonly number[];
}

function dealMany(belief: Belief, count: number, random: () => number): Deal[] {
  return Array.from({ length: count }, () => {
    const draws: number[] = [];
    return { hands: belief.deal(random), drawAt: (depth) => (draws[depth] ??= random()) };
  });
}

function verdictOf(isBest: boolean, cost: number): GradeVerdict {
  if (isBest) return 'best';
  return FAULTS.find(([, least]) => cost >= least)?.[0] ?? 'sound';
}

const byRisk = (a: MoveOption, b: MoveOption): number => a.risk - b.risk;
const optionOf = ({ move, risk, error }: Trial): MoveOption => ({ move, risk, error });

/**
 * Grades a move from the mover's view alone, so hidden dice and the outcome cannot sway it. The
 * same input always gives the same grade. `labels`, such as a record, says which bots the rivals
 * are; any other rival is read as a person. Throws a `LiarsDiceError` on an illegal move.
 */
export function gradeMove(view: SeatView, move: Move, labels: RecordLabels = {}): Grade {
  const { table, seat, hand } = view;
  if (move.seat !== seat)
    throw new LiarsDiceError('not-your-seat', `The move must be seat ${seat}'s.`);
  const made = spelledOut(table, move);
  const standing = table.bids.at(-1);
  const belief = new Belief(view, labels);
  const root = Position.at(table);
  const random = seededRandom(JSON.stringify([hand.toSorted(), table.bids, table.lives]));

  function tryMove(move: Move, deals: readonly Deal[]): Trial {
    if (move.type === 'challenge') {
      const risk = standing ? belief.callLoses(standing) : 1;
      return { move, risk, error: 0, losses: deals.map(() => risk) };
    }
    const position = root.after(move);
    const losses = deals.map(({ hands, drawAt }) => playOut(position, hands, drawAt)[seat] ?? 0);
    return { move, risk: average(losses), error: Math.sqrt(varianceOfAverage(losses)), losses };
  }

  // The winner of a heat is flattered by its luck, so the finalists start again on fresh deals.
  const heat = dealMany(belief, Math.ceil(HEAT_DEALS / playersIn(table)), random);
  const finalists = candidateRaises(root, hand, belief)
    .map((raise) => tryMove(raise, heat))
    .sort(byRisk)
    .slice(0, FINALISTS)
    .map((trial) => trial.move);
  if (standing) finalists.push({ type: 'challenge', seat });

  // The move made comes last, so that every try at one decision meets the same figures.
  const deals = dealMany(belief, Math.ceil(FINAL_DEALS / playersIn(table)), random);
  const trials = finalists.map((finalist) => tryMove(finalist, deals));
  const played =
    trials.find((trial) => moveKey(trial.move) === moveKey(made)) ?? tryMove(made, deals);
  const ranked = [played, ...trials.filter((trial) => trial !== played)].sort(byRisk);
  const [best = played] = ranked;

  const gap = played.risk - best.risk;
  const paired = played.losses.map((loss, deal) => loss - (best.losses[deal] ?? 0));
  const margin = STANDARD_ERRORS * Math.sqrt(varianceOfAverage(paired));
  const cost = gap > margin ? gap : 0;
  return {
    played: optionOf(played),
    best: optionOf(best),
    options: ranked.map(optionOf),
    margin,
    cost,
    verdict: verdictOf(played === best, cost),
    bluff: made.type === 'bid' && isBluff(view, { wild: false, ...made }),
  };
}
