import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BadLink } from '../../components/share/BadLink';
import { SpoilerGate } from '../../components/share/SpoilerGate';
import { parseReplay } from '../../model/links/replay-link';
import type { ScreenProps } from '../../platform/router';
import { MatchReview } from './MatchReview';

/** Someone else's match, so it goes by names and is never added to the viewer's record. */
export function ReplayScreen({ rest }: ScreenProps): JSX.Element {
  const link = useMemo(() => parseReplay(rest), [rest]);
  return link.ok ? (
    <SpoilerGate options={link.value.options}>
      <MatchReview key={rest} match={link.value} byName />
    </SpoilerGate>
  ) : (
    <BadLink problem={link.problem} />
  );
}
