import type { JSX } from 'preact';
import { DailyOutcome } from '../../components/share/DailyOutcome';
import { Invitation } from '../../components/share/Invitation';
import { StartButton } from '../../components/share/StartButton';
import { LinkButton } from '../../components/ui/Button';
import { Headlines } from '../../components/ui/Headlines';
import { Page } from '../../components/ui/Page';
import { DAILY_COPY, longDate } from '../../copy/daily';
import { streaks } from '../../model/daily/calendar';
import { dailyTable } from '../../model/daily/daily-table';
import { matchInProgress } from '../../model/session/current';
import { settings } from '../../model/settings/settings';
import { statistics } from '../../model/stats/record-store';
import { hrefTo } from '../../platform/router';
import { useToday } from './use-today';

export function DailyScreen(): JSX.Element {
  const today = useToday();
  const options = dailyTable(today, settings.value.nickname);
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
        {matchInProgress()?.tag === options.tag ? (
          <LinkButton variant="primary" href={hrefTo('')}>
            {DAILY_COPY.resume}
          </LinkButton>
        ) : (
          <StartButton options={options} variant={result ? 'plain' : 'primary'}>
            {result ? DAILY_COPY.practise : DAILY_COPY.play}
          </StartButton>
        )}
      </Invitation>
      <Headlines
        figures={[
          [DAILY_COPY.streak, current],
          [DAILY_COPY.best, best],
          [DAILY_COPY.played, dailies.length],
          [DAILY_COPY.won, dailies.filter(({ place }) => place === 1).length],
        ]}
      />
    </Page>
  );
}
