import type { JSX } from 'preact';
import { hrefTo } from '../app/router';
import type { ScreenProps } from '../app/routes';
import { LINK_COPY } from '../copy/links';
import { SHELL } from '../copy/shell';
import { matchInProgress } from '../session/current';
import { settings } from '../settings/settings';
import { LinkButton } from '../ui/Button';
import { Page } from '../ui/Page';
import { BadLink } from './BadLink';
import { challengeCode, parseChallenge } from './challenge-link';
import { Invitation } from './Invitation';
import { StartButton } from './StartButton';

export function ChallengeScreen({ rest }: ScreenProps): JSX.Element {
  const link = parseChallenge(rest, settings.value.nickname);
  if (!link.ok) return <BadLink problem={link.problem} />;
  const playing = matchInProgress();
  const isTaken = playing && challengeCode(playing) === challengeCode(link.value);
  return (
    <Page title={SHELL.title}>
      <Invitation title={LINK_COPY.challengeTitle} options={link.value}>
        <p>{LINK_COPY.challengeText}</p>
        {isTaken ? (
          <LinkButton variant="primary" href={hrefTo('')}>
            {LINK_COPY.resume}
          </LinkButton>
        ) : (
          <StartButton options={link.value}>{LINK_COPY.accept}</StartButton>
        )}
      </Invitation>
    </Page>
  );
}
