import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/ui/Button';
import { Dialog } from '../../components/ui/Dialog';
import { gradeSentence, RETRY, REVIEW, retryOutcome } from '../../copy/review';
import type { AnalysisJob } from './analysis-job';
import { OptionTable } from './OptionTable';
import { useAnalysis } from './use-analysis';
import { VerdictBadge } from './VerdictBadge';

interface Props {
  attempt: AnalysisJob;
  /** The risk of the move that was made in the match. */
  firstRisk: number;
  onAgain: () => void;
  onNext: (() => void) | undefined;
  onLeave: () => void;
}

/** Grades a second try. The answer stays hidden until it is found or asked for. */
export function RetryResult({ attempt, firstRisk, onAgain, onNext, onLeave }: Props): JSX.Element {
  const { status, findings } = useAnalysis(attempt);
  const [hasAsked, setHasAsked] = useState(false);
  const grade = findings.find((finding) => finding.type === 'grade')?.grade;
  const isOpen = hasAsked || grade?.verdict === 'best' || grade?.verdict === 'sound';
  const onward = { label: onNext ? RETRY.next : RETRY.leave, run: onNext ?? onLeave };
  const second = isOpen ? onward : { label: RETRY.reveal, run: () => setHasAsked(true) };

  return (
    <Dialog title={RETRY.grading} onClose={onAgain}>
      <div class="retry__result" role="status">
        {!grade && <p class="pending">{status === 'failed' ? RETRY.failed : REVIEW.pending}</p>}
        {grade && (
          <>
            <VerdictBadge verdict={grade.verdict} />
            <p>{retryOutcome(firstRisk, grade.played.risk)}</p>
            <p>{isOpen ? gradeSentence(grade) : RETRY.safer}</p>
            {isOpen && <OptionTable grade={grade} />}
          </>
        )}
      </div>
      {grade && (
        <div class="dialog__actions">
          <Button onClick={onAgain}>{RETRY.again}</Button>
          <Button onClick={second.run}>{second.label}</Button>
        </div>
      )}
    </Dialog>
  );
}
