import type { ComponentChildren, JSX } from 'preact';
import { GUIDE } from '../../copy/guide';
import type { Rules } from '../../model/match/rules';
import { lastFinished, leaveMatch, matchInProgress } from '../../model/session/current';
import { chooseRules } from '../../model/settings/setup-choices';
import { navigate } from '../../platform/router';
import { Button } from '../ui/Button';

interface Props {
  rules?: Rules;
  children: ComponentChildren;
}

/** Leads to set-up with a rule set picked, or back to the match if one is in progress. */
export function SetUpButton({ rules, children }: Props): JSX.Element {
  function go(): void {
    if (lastFinished.value) leaveMatch();
    if (rules && !matchInProgress()) chooseRules(rules);
    navigate('');
  }
  return (
    <Button variant="primary" onClick={go}>
      {matchInProgress() ? GUIDE.backToMatch : children}
    </Button>
  );
}
