import type { JSX } from 'preact';
import { StartButton } from '../../components/setup/StartButton';
import { DailyOutcome } from '../../components/share/DailyOutcome';
import { Invitation } from '../../components/share/Invitation';
import { LinkButton } from '../../components/ui/Button';
import { Page } from '../../components/ui/Page';
import { DAILY_COPY } from '../../copy/daily';
import { dateWithYear, PAST_DAILIES } from '../../copy/past-dailies';
import { dailyTable, practiceTable } from '../../model/daily/daily-table';
import { monthOf } from '../../model/daily/month';
import { matchInProgress } from '../../model/session/current';
import { settings } from '../../model/settings/settings';
import { statistics } from '../../model/stats/record-store';
import { hrefTo } from '../../platform/router';

/** An earlier day's table. One that still counts is finished first, since practice shows its dice. */
export function PastTable({ date }: { date: string }): JSX.Element {
  const { nickname } = settings.value;
  const options = dailyTable(date, nickname);
  const result = statistics.value.dailies.find((daily) => daily.date === date);
  const stillCounts = !result && matchInProgress(options.tag);
  return (
    <Page title={PAST_DAILIES.pageTitle} back={hrefTo('daily', '', { month: monthOf(date) })}>
      <Invitation title={dateWithYear(date)} options={options}>
        {result && <DailyOutcome result={result} />}
        <p>{stillCounts ? PAST_DAILIES.unfinished : PAST_DAILIES.practice}</p>
        {stillCounts ? (
          <LinkButton variant="primary" href={hrefTo('play', options.tag)}>
            {PAST_DAILIES.finish}
          </LinkButton>
        ) : (
          <StartButton
            options={practiceTable(date, nickname)}
            variant={result ? 'plain' : 'primary'}
            resume={DAILY_COPY.resumePractice}
          >
            {result ? DAILY_COPY.practise : PAST_DAILIES.practise}
          </StartButton>
        )}
      </Invitation>
    </Page>
  );
}
