import type { MatchRecord } from '@liars-dice/rules';
import { Belief } from './belief';
import { type BotOdds, botOddsOf } from './bot-odds';
import { type ChartFinding, chartSeat } from './chances';
import { type Decision, decisionsOf } from './decisions';
import { type Grade, gradeWith } from './grade';
import { checkSeat } from './seat-check';
import { matchSteps } from './steps';

/** One finding. `step` is an index into the record's actions. An open union. */
export type Finding =
  | { readonly type: 'odds'; readonly step: number; readonly odds: BotOdds }
  | { readonly type: 'grade'; readonly step: number; readonly grade: Grade }
  | ChartFinding;

function* readBots(record: MatchRecord, decisions: readonly Decision[]): Generator<Finding> {
  const bots = Array.from({ length: record.players }, (_, seat) => botOddsOf(record, seat));
  for (const { step, view, move } of decisions) {
    const odds = bots[view.seat]?.(view, move);
    if (odds) yield { type: 'odds', step, odds };
  }
}

export function* gradeSeat(
  record: MatchRecord,
  decisions: readonly Decision[],
  seat: number,
): Generator<Finding> {
  const belief = Belief.of(record);
  for (const { step, view, move } of decisions) {
    if (view.seat === seat) yield { type: 'grade', step, grade: gradeWith(belief, view, move) };
  }
}

/**
 * Reviews a record for one seat, a finding at a time, so that a caller can show each as it comes
 * or stop early: first the bots' odds, then the seat's grades, chances and luck. The same
 * record always gives the same findings. Throws a `LiarsDiceError` on a bad seat or record.
 */
export function reviewMatch(record: MatchRecord, seat: number): Generator<Finding> {
  checkSeat(record, seat);
  const steps = matchSteps(record);
  const decisions = decisionsOf(steps);
  return (function* findings(): Generator<Finding> {
    yield* readBots(record, decisions);
    yield* gradeSeat(record, decisions, seat);
    yield* chartSeat(steps, seat);
  })();
}
