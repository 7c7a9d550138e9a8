import type { ReviewSummary } from '@liars-dice/ai/review';
import { Brain, Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  averageCostText,
  luckSentence,
  REVIEW,
  signedPoints,
  skillSentence,
  VERDICT_LABELS,
} from '../../copy/review';
import { Pending } from './Pending';
import type { Review } from './reviewed-steps';
import { VERDICT_ICONS } from './VerdictBadge';
import './Scorecard.css';

const VERDICTS = ['best', 'sound', 'slip', 'mistake', 'blunder'] as const;

/** Skill and luck, side by side and never added up. */
export function Scorecard({
  review: { cast, seat, status },
  summary,
}: {
  review: Review;
  summary: ReviewSummary;
}): JSX.Element {
  return (
    <div class="panel scorecard">
      <section>
        <h2>
          <Brain size={18} aria-hidden="true" />
          {REVIEW.skill}
        </h2>
        {summary.decisions > 0 ? (
          <>
            <p>
              <b class="scorecard__figure">{averageCostText(summary)}</b> {REVIEW.perDecision}
            </p>
            <p class="scorecard__verdict">{skillSentence(summary)}</p>
          </>
        ) : (
          <Pending status={status} />
        )}
      </section>
      <section>
        <h2>
          <Dices size={18} aria-hidden="true" />
          {REVIEW.luck}
        </h2>
        {status === 'done' ? (
          <>
            <p>
              <b class="scorecard__figure">{signedPoints(summary.luck)}</b> {REVIEW.fromTheDice}
            </p>
            <p class="scorecard__verdict">{luckSentence(cast, seat, summary.luck)}</p>
          </>
        ) : (
          <Pending status={status} />
        )}
      </section>
      <ul class="scorecard__tally" aria-label={REVIEW.verdicts}>
        {VERDICTS.map((verdict) => {
          const Icon = VERDICT_ICONS[verdict];
          return (
            <li key={verdict}>
              <b class={`graded graded--${verdict}`}>
                <Icon size={16} aria-hidden="true" />
                {summary.verdicts[verdict]}
              </b>{' '}
              {VERDICT_LABELS[verdict]}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
