import type { JSX } from 'preact';
import { hrefTo } from '../app/router';
import { DAILY_COPY, longDate } from '../copy/daily';
import { Invitation } from '../links/Invitation';
import { StartButton } from '../links/StartButton';
import { matchInProgress } from '../session/current';
import { settings } from '../settings/settings';
import { Headlines } from '../stats/Headlines';
import { statistics } from '../stats/record-store';
import { LinkButton } from '../ui/Button';
import { Page } from '../ui/Page';
import { streaks } from './calendar';
import { DailyOutcome } from './DailyOutcome';
import { dailyTable } from './daily-table';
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
