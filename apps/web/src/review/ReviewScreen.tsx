import type { JSX } from 'preact';
import { hrefTo } from '../app/router';
import type { ScreenProps } from '../app/routes';
import { REVIEW } from '../copy/review';
import { lastFinished } from '../session/current';
import { findRecentMatch } from '../stats/record-store';
import { LinkButton } from '../ui/Button';
import { Interlude } from '../ui/Interlude';
import { MatchReview } from './MatchReview';

export function ReviewScreen({ rest: id }: ScreenProps): JSX.Element {
  const justPlayed = lastFinished.value?.id === id ? lastFinished.value : undefined;
  const match = justPlayed ?? findRecentMatch(id);
  if (match) return <MatchReview key={id} match={match} back={hrefTo(justPlayed ? '' : 'stats')} />;
  return (
    <Interlude title={REVIEW.title} text={REVIEW.missing}>
      <LinkButton variant="primary" href={hrefTo('stats')}>
        {REVIEW.toRecent}
      </LinkButton>
    </Interlude>
  );
}
