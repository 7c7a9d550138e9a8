import type { JSX } from 'preact';
import { LINK_COPY, LINK_PROBLEMS } from '../../copy/links';
import { SHELL } from '../../copy/shell';
import type { LinkProblem } from '../../model/links/envelope';
import { hrefTo } from '../../platform/router';
import { LinkButton } from '../ui/Button';
import { Interlude } from '../ui/Interlude';

export function BadLink({ problem }: { problem: LinkProblem }): JSX.Element {
  return (
    <Interlude title={LINK_COPY.badTitle} text={`${LINK_PROBLEMS[problem]} ${LINK_COPY.unharmed}`}>
      <LinkButton variant="primary" href={hrefTo('')}>
        {SHELL.toStart}
      </LinkButton>
    </Interlude>
  );
}
