import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LINK_COPY } from '../../copy/links';
import type { MatchOptions } from '../../model/match/match-options';
import { matchInProgress, startMatch } from '../../model/session/current';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';

interface Props {
  options: MatchOptions;
  variant?: 'primary' | 'plain' | 'quiet';
  children: ComponentChildren;
}

/** Starts a match, but never over one in progress without asking. */
export function StartButton({ options, variant = 'primary', children }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  const start = (): void => void startMatch(options);
  return (
    <>
      <Button variant={variant} onClick={() => (matchInProgress() ? setAsking(true) : start())}>
        {children}
      </Button>
      {asking && (
        <Dialog title={LINK_COPY.replaceTitle} onClose={() => setAsking(false)}>
          <p>{LINK_COPY.replaceText}</p>
          <div class="dialog__actions">
            <Button onClick={() => setAsking(false)}>{LINK_COPY.keep}</Button>
            <Button variant="danger" onClick={start}>
              {LINK_COPY.replace}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
