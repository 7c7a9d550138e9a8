import type { JSX } from 'preact';
import { SetUpButton } from '../../components/setup/SetUpButton';
import { Headlines } from '../../components/ui/Headlines';
import { Page } from '../../components/ui/Page';
import { Section } from '../../components/ui/Section';
import { percent, STATS_COPY } from '../../copy/stats';
import { statistics } from '../../model/stats/record-store';
import { type MatchResult, totalsOf } from '../../model/stats/statistics';
import { Backup } from './Backup';
import { HabitList } from './HabitList';
import { RecentMatches } from './RecentMatches';
import { SetAside } from './SetAside';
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
