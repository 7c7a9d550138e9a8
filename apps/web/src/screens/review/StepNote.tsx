import type { JSX } from 'preact';
import { Verdict } from '../../components/table/reveal/Verdict';
import {
  chanceSentence,
  gradeSentence,
  REVIEW,
  rollSentence,
  stepSentence,
  truthSentence,
} from '../../copy/review';
import { BotOddsTable } from './BotOddsTable';
import { OptionTable } from './OptionTable';
import { Pending } from './Pending';
import type { Review, ReviewedStep } from './reviewed-steps';
import { VerdictBadge } from './VerdictBadge';
import './StepNote.css';

/** What happened at a step, and what the analysis makes of it. */
export function StepNote({ review, step }: { review: Review; step: ReviewedStep }): JSX.Element {
  const { cast, seat, status } = review;
  const { action, before, after, showdown, grade, odds, luck, chance, isDecision } = step;
  const isOpen = after.winner === null && after.lives[seat] !== 0;
  return (
    <div class="panel step-note">
      <div class="step-note__head">
        <h2>{stepSentence(cast, step)}</h2>
        {grade && <VerdictBadge verdict={grade.verdict} />}
        {odds?.bluff && <span class="verdict-badge">{REVIEW.bluff}</span>}
      </div>
      <div class="step-note__facts">
        {showdown && action.type === 'bid' && <p>{truthSentence(showdown)}</p>}
        {showdown && action.type === 'challenge' && (
          <Verdict rules={before.rules} round={showdown} cast={cast} />
        )}
        {luck !== undefined && <p>{rollSentence(cast, seat, luck)}</p>}
        {isOpen && action.type !== 'bid' && chance !== undefined && (
          <p>{chanceSentence(cast, seat, chance)}</p>
        )}
      </div>
      {isDecision && !grade && <Pending status={status} />}
      {grade && (
        <>
          <p>{gradeSentence(grade)}</p>
          <OptionTable grade={grade} />
        </>
      )}
      {odds && <BotOddsTable cast={cast} seat={before.turn} odds={odds} />}
    </div>
  );
}
