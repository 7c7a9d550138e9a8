import type { JSX } from 'preact';
import { StartButton } from '../../components/setup/StartButton';
import { DailyOutcome } from '../../components/share/DailyOutcome';
import { Invitation } from '../../components/share/Invitation';
import { LinkButton } from '../../components/ui/Button';
import { Headlines } from '../../components/ui/Headlines';
import { Page } from '../../components/ui/Page';
import { Section } from '../../components/ui/Section';
import { DAILY_COPY, finishLabel, longDate } from '../../copy/daily';
import { streaks } from '../../model/daily/calendar';
import { dailyDateOf, dailyTable, practiceTable } from '../../model/daily/daily-table';
import { isPastDate } from '../../model/daily/month';
import { matchesInProgress, matchInProgress } from '../../model/session/current';
import { settings } from '../../model/settings/settings';
import { statistics } from '../../model/stats/record-store';
import { hrefTo, type ScreenProps } from '../../platform/router';
import { Calendar } from './Calendar';
import { PastTable } from './PastTable';
import { useToday } from './use-today';

/** Other days' tables, each still in its own save. */
function Unfinished({ today }: { today: string }): JSX.Element | null {
  const tables = matchesInProgress()
    .reverse()
    .flatMap((options) => {
      const date = dailyDateOf(options);
      return date && date !== today ? [{ date, tag: options.tag }] : [];
    });
  if (tables.length === 0) return null;
  return (
    <Section title={DAILY_COPY.unfinished}>
      <p>{DAILY_COPY.unfinishedText}</p>
      {tables.map(({ date, tag }) => (
        <LinkButton key={date} href={hrefTo('play', tag)}>
          {finishLabel(date)}
        </LinkButton>
      ))}
    </Section>
  );
}

function TodaysTable({ today }: { today: string }): JSX.Element {
  const { nickname } = settings.value;
  const options = dailyTable(today, nickname);
  const { dailies } = statistics.value;
  const result = dailies.find(({ date }) => date === today);
  const { current, best } = streaks(
    dailies.map(({ date }) => date),
    today,
  );
  return (
    <Page title={DAILY_COPY.title}>
      <Invitation title={longDate(today)} options={options}>
        {result && <DailyOutcome result={result} />}
        <p>{result ? DAILY_COPY.tomorrow : DAILY_COPY.about}</p>
        {result && !matchInProgress(options.tag) ? (
          <StartButton
            options={practiceTable(today, nickname)}
            variant="plain"
            resume={DAILY_COPY.resumePractice}
          >
            {DAILY_COPY.practise}
          </StartButton>
        ) : (
          <StartButton
            options={options}
            variant={result ? 'plain' : 'primary'}
            resume={DAILY_COPY.resume}
          >
            {DAILY_COPY.play}
          </StartButton>
        )}
      </Invitation>
      <Unfinished today={today} />
      <Headlines
        figures={[
          [DAILY_COPY.streak, current],
          [DAILY_COPY.best, best],
          [DAILY_COPY.played, dailies.length],
          [DAILY_COPY.won, dailies.filter(({ place }) => place === 1).length],
        ]}
      />
      <Calendar today={today} />
    </Page>
  );
}

/** `#/daily` is today's table, and `#/daily/DATE` an earlier one. */
export function DailyScreen({ rest: date }: ScreenProps): JSX.Element {
  const today = useToday();
  return isPastDate(date, today) ? (
    <PastTable key={date} date={date} />
  ) : (
    <TodaysTable today={today} />
  );
}
