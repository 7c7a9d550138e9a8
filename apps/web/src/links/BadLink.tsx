import type { JSX } from 'preact';
import { hrefTo } from '../app/router';
import { LINK_COPY, LINK_PROBLEMS } from '../copy/links';
import { SHELL } from '../copy/shell';
import { LinkButton } from '../ui/Button';
import { Interlude } from '../ui/Interlude';
import type { LinkProblem } from './envelope';

export function BadLink({ problem }: { problem: LinkProblem }): JSX.Element {
  return (
    <Interlude title={LINK_COPY.badTitle} text={`${LINK_PROBLEMS[problem]} ${LINK_COPY.unharmed}`}>
      <LinkButton variant="primary" href={hrefTo('')}>
        {SHELL.toStart}
      </LinkButton>
    </Interlude>
  );
}
