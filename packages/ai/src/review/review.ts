import type { MatchRecord } from '@liars-dice/rules';
import { type BotOdds, botOdds } from './bot-odds';
import { RoundChances } from './chances';
import { type Grade, gradeMove } from './grade';
import { raceChances } from './race';
import { checkSeat } from './seat-check';
import { matchSteps, type Step, viewAtStep } from './steps';

/** One finding. `step` is an index into the record's actions. An open union. */
export type Finding =
  | { readonly type: 'odds'; readonly step: number; readonly odds: BotOdds }
  | { readonly type: 'grade'; readonly step: number; readonly grade: Grade }
  /** The seat's chance of winning the match after the step, with every cup open. */
  | { readonly type: 'chance'; readonly step: number; readonly chance: number }
  /** What a roll added to that chance, against the average roll. */
  | { readonly type: 'luck'; readonly step: number; readonly luck: number };

function* readBots(record: MatchRecord, steps: readonly Step[]): Generator<Finding> {
  for (const [step, taken] of steps.entries()) {
    const { action } = taken;
    const odds = action.type !== 'roll' && botOdds(viewAtStep(taken, action.seat), action, record);
    if (odds) yield { type: 'odds', step, odds };
  }
}

export function* gradeSeat(
  record: MatchRecord,
  steps: readonly Step[],
  seat: number,
): Generator<Finding> {
  for (const [step, taken] of steps.entries()) {
    const { action } = taken;
    if (action.type === 'roll' || action.seat !== seat) continue;
    yield { type: 'grade', step, grade: gradeMove(viewAtStep(taken, seat), action, record) };
  }
}

/** The chances that need no sampling: after each reveal, and once the seat is out. */
export function* chartReveals(steps: readonly Step[], seat: number): Generator<Finding> {
  for (const [step, { after }] of steps.entries()) {
    if (!after.lives[seat]) yield { type: 'chance', step, chance: 0 };
    else if (after.phase !== 'bidding') {
      yield { type: 'chance', step, chance: raceChances(after.rules, after.lives)[seat] ?? 0 };
    }
  }
}

function* chartBidding(steps: readonly Step[], seat: number): Generator<Finding> {
  let round: RoundChances | undefined;
  for (const [step, { action, after, hands }] of steps.entries()) {
    if (!after.lives[seat]) return;
    if (action.type === 'roll') round = new RoundChances(after, hands, seat);
    const bid = after.bids.at(-1);
    if (!round || after.phase !== 'bidding') continue;
    if (bid) round.advance(bid);
    yield { type: 'chance', step, chance: round.now() };
  }
}

export function* chartSeat(steps: readonly Step[], seat: number): Generator<Finding> {
  yield* chartReveals(steps, seat);
  yield* chartBidding(steps, seat);
}

export function* weighRolls(steps: readonly Step[], seat: number): Generator<Finding> {
  for (const [step, { action, after, hands }] of steps.entries()) {
    if (action.type !== 'roll' || !after.lives[seat]) continue;
    const round = new RoundChances(after, hands, seat);
    yield { type: 'luck', step, luck: round.now() - round.beforeTheRoll() };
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
  return (function* findings(): Generator<Finding> {
    yield* readBots(record, steps);
    yield* gradeSeat(record, steps, seat);
    yield* chartSeat(steps, seat);
    yield* weighRolls(steps, seat);
  })();
}
