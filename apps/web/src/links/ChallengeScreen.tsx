import type { JSX } from 'preact';
import type { ScreenProps } from '../app/routes';
import { LINK_COPY } from '../copy/links';
import { SHELL } from '../copy/shell';
import { settings } from '../settings/settings';
import { Page } from '../ui/Page';
import { BadLink } from './BadLink';
import { parseChallenge } from './challenge-link';
import { Invitation } from './Invitation';
import { StartButton } from './StartButton';

export function ChallengeScreen({ rest }: ScreenProps): JSX.Element {
  const link = parseChallenge(rest, settings.value.nickname);
  if (!link.ok) return <BadLink problem={link.problem} />;
  return (
    <Page title={SHELL.title}>
      <Invitation title={LINK_COPY.challengeTitle} options={link.value}>
        <p>{LINK_COPY.challengeText}</p>
        <StartButton options={link.value}>{LINK_COPY.accept}</StartButton>
      </Invitation>
    </Page>
  );
}
