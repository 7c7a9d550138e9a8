import type { MatchRecord } from '@liars-dice/rules';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MatchTable } from '../../components/table/MatchTable';
import { IconButton } from '../../components/ui/Button';
import { RETRY, retryPrompt } from '../../copy/review';
import type { AnalysisJob } from './analysis-job';
import { RetryResult } from './RetryResult';
import type { Review, ReviewedStep } from './reviewed-steps';
import './Retry.css';

interface Props {
  record: MatchRecord;
  review: Review;
  step: ReviewedStep;
  onNext: (() => void) | undefined;
  onLeave: () => void;
}

/** One decision again, at the real table, with the rivals' cups closed as they were. */
export function Retry({ record, review, step, onNext, onLeave }: Props): JSX.Element | null {
  const { seat, seats, cast } = review;
  const [attempt, setAttempt] = useState<AnalysisJob>();
  if (!step.grade) return null;
  const { played } = step.grade;
  return (
    <>
      <MatchTable
        table={step.before}
        seats={seats}
        near={seat}
        hand={step.hands[seat] ?? []}
        revealing={false}
        afterReveal={null}
        header={<IconButton label={RETRY.leave} icon={X} onClick={onLeave} />}
        prompt={<p class="retry__prompt">{retryPrompt(cast, played.move)}</p>}
        onMove={(move) => setAttempt({ record, seat, retry: { step: step.index, move } })}
      />
      {attempt && (
        <RetryResult
          attempt={attempt}
          firstRisk={played.risk}
          onAgain={() => setAttempt(undefined)}
          onNext={onNext}
          onLeave={onLeave}
        />
      )}
    </>
  );
}
