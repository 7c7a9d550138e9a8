import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { SetUpButton } from '../../components/setup/SetUpButton';
import { Headlines } from '../../components/ui/Headlines';
import { Page } from '../../components/ui/Page';
import { Section } from '../../components/ui/Section';
import { PROGRESS } from '../../copy/progress';
import { percent, STATS_COPY } from '../../copy/stats';
import { addMissingDetails, scoreRecentMatches } from '../../model/progress/complete-results';
import { statistics } from '../../model/stats/record-store';
import { type MatchResult, totalsOf } from '../../model/stats/statistics';
import { AccuracyChart } from './AccuracyChart';
import { Backup } from './Backup';
import { HabitList } from './HabitList';
import { RecentMatches } from './RecentMatches';
import { Rivalries } from './Rivalries';
import { SetAside } from './SetAside';
import { TellsLink } from './TellsLink';
import { WinTable } from './WinTable';

function Results({ results }: { results: readonly MatchResult[] }): JSX.Element {
  const totals = totalsOf(results);
  if (totals.played === 0) {
    return (
      <Section title={STATS_COPY.emptyTitle}>
        <p>{STATS_COPY.empty}</p>
        <SetUpButton>{STATS_COPY.play}</SetUpButton>
      </Section>
    );
  }
  return (
    <>
      <Headlines
        figures={[
          [STATS_COPY.played, totals.played],
          [STATS_COPY.won, totals.won],
          [STATS_COPY.winRate, percent(totals.won, totals.played)],
        ]}
      />
      <TellsLink />
      <Section title={PROGRESS.accuracy}>
        <AccuracyChart results={results} />
      </Section>
      <Section title={PROGRESS.rivals}>
        <Rivalries results={results} />
      </Section>
      <Section title={STATS_COPY.wins}>
        <WinTable results={results} />
      </Section>
      <Section title={STATS_COPY.tendencies}>
        <HabitList habits={totals} />
      </Section>
    </>
  );
}

export function StatsScreen(): JSX.Element {
  const { results, recent } = statistics.value;
  useEffect(() => {
    addMissingDetails();
    void scoreRecentMatches();
  }, [recent.map(({ id }) => id).join()]);
  return (
    <Page title={STATS_COPY.title}>
      <SetAside />
      <Results results={results} />
      {recent.length > 0 && (
        <Section title={STATS_COPY.recent}>
          <RecentMatches matches={recent} />
        </Section>
      )}
      <Section title={STATS_COPY.backup}>
        <Backup />
      </Section>
    </Page>
  );
}
