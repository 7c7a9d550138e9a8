import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ScreenProps } from '../app/routes';
import { MatchReview } from '../review/MatchReview';
import { BadLink } from './BadLink';
import { parseReplay } from './replay-link';

/** Someone else's match, so it goes by names and is never added to the viewer's record. */
export function ReplayScreen({ rest }: ScreenProps): JSX.Element {
  const link = useMemo(() => parseReplay(rest), [rest]);
  return link.ok ? (
    <MatchReview key={rest} match={link.value} byName />
  ) : (
    <BadLink problem={link.problem} />
  );
}
