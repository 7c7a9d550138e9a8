import { matchSteps, summariseReview } from '@liars-dice/ai/review';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '../../components/ui/Button';
import { Page } from '../../components/ui/Page';
import { Segmented } from '../../components/ui/Segmented';
import { METHOD, REVIEW, REVIEW_VIEWS } from '../../copy/review';
import { castOf, type FinishedMatch, peopleAt } from '../../model/match/match-options';
import { announce } from '../../platform/announce';
import { ChanceChart } from './ChanceChart';
import { Costliest } from './Costliest';
import { Retry } from './Retry';
import { progressOf, type Review, withFindings } from './reviewed-steps';
import { Scorecard } from './Scorecard';
import { Stepper } from './Stepper';
import { useAnalysis } from './use-analysis';
import './MatchReview.css';

const VIEWS = ['overview', 'moves'] as const;

interface Props {
  match: FinishedMatch;
  /** For someone who was not at the table: nobody is "you". */
  byName?: boolean;
  back?: string;
}

export function MatchReview({ match, byName = false, back }: Props): JSX.Element {
  // A finished match never changes, so a fresh copy of it must not restart the analysis.
  const [{ record, options }] = useState(match);
  const { seats } = options;
  const people = peopleAt(seats);
  const [job, setJob] = useState({ record, seat: people[0] ?? 0 });
  const [view, setView] = useState<(typeof VIEWS)[number]>('overview');
  const [at, setAt] = useState(0);
  const [retrying, setRetrying] = useState<number>();

  const { seat } = job;
  const { status, findings } = useAnalysis(job);
  const steps = useMemo(() => matchSteps(record), [record]);
  const cast = { ...castOf(seats), ...(byName && { you: null }) };
  const review: Review = { steps: withFindings(steps, seat, findings), seat, seats, cast, status };
  const summary = summariseReview(findings);
  useEffect(() => {
    if (status === 'done') announce(REVIEW.done);
  }, [status]);

  const retried = review.steps[retrying ?? -1];
  if (retried) {
    const order = summary.costliest.map(({ step }) => step);
    const next = order[order.indexOf(retried.index) + 1];
    return (
      <Retry
        key={retried.index}
        record={record}
        review={review}
        step={retried}
        onNext={next === undefined ? undefined : () => setRetrying(next)}
        onLeave={() => setRetrying(undefined)}
      />
    );
  }

  return (
    <Page title={REVIEW.title} back={back}>
      <div class={`review review--${view}`}>
        {status === 'running' && (
          <progress
            class="review__progress"
            value={progressOf(review)}
            aria-label={REVIEW.working}
          />
        )}
        {status === 'failed' && (
          <div class="panel review__failure" role="alert">
            <p>{REVIEW.failed}</p>
            <Button onClick={() => setJob({ record, seat })}>{REVIEW.runAgain}</Button>
          </div>
        )}
        <div class="review__views">
          <Segmented
            legend={REVIEW.view}
            options={VIEWS}
            value={view}
            labelOf={(option) => REVIEW_VIEWS[option]}
            onChange={setView}
          />
        </div>
        <div class="review__overview">
          {people.length > 1 && (
            <label class="review__whose">
              {REVIEW.whose}
              <select
                value={seat}
                onChange={({ currentTarget }) =>
                  setJob({ record, seat: Number(currentTarget.value) })
                }
              >
                {people.map((person) => (
                  <option key={person} value={person}>
                    {cast.names[person]}
                  </option>
                ))}
              </select>
            </label>
          )}
          <Scorecard review={review} summary={summary} />
          <ChanceChart review={review} at={at} onSeek={setAt} />
          <Costliest
            review={review}
            summary={summary}
            onRetry={setRetrying}
            onShow={(step) => {
              setAt(step);
              setView('moves');
              requestAnimationFrame(() => document.querySelector<HTMLElement>('.stepper')?.focus());
            }}
          />
          <details class="panel review__details review__method">
            <summary>{METHOD.title}</summary>
            {METHOD.paragraphs.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          </details>
        </div>
        <Stepper
          review={review}
          at={at}
          onSeek={(step) => {
            setAt(step);
            setView('moves');
          }}
        />
      </div>
    </Page>
  );
}
