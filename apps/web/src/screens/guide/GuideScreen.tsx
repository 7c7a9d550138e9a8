import { RULE_SETS } from '@liars-dice/rules';
import { GraduationCap } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ModeRules } from '../../components/rules/ModeRules';
import { ShortcutList } from '../../components/rules/ShortcutList';
import { SetUpButton } from '../../components/setup/SetUpButton';
import { LinkButton } from '../../components/ui/Button';
import { Page } from '../../components/ui/Page';
import { Section } from '../../components/ui/Section';
import { Segmented } from '../../components/ui/Segmented';
import { GUIDE, setUpLabel } from '../../copy/guide';
import { RULE_SET_LABELS } from '../../copy/names';
import { SETUP } from '../../copy/setup';
import { nearestMode } from '../../model/match/house-rules';
import { RULE_SET_IDS } from '../../model/match/rules';
import { matchInProgress } from '../../model/session/current';
import { setupChoices } from '../../model/settings/setup-choices';
import { hrefTo } from '../../platform/router';
import { Controls } from './Controls';

export function GuideScreen(): JSX.Element {
  const match = matchInProgress();
  const [name, setName] = useState(nearestMode(match?.rules ?? setupChoices.value.rules).mode);
  const rules = RULE_SETS[name];
  const setUp = <SetUpButton rules={name}>{setUpLabel(name)}</SetUpButton>;
  return (
    <Page title={GUIDE.title}>
      <p>{GUIDE.intro}</p>
      <LinkButton href={hrefTo('tutorial')}>
        <GraduationCap size={20} aria-hidden="true" />
        {GUIDE.tutorial}
      </LinkButton>
      <Segmented
        legend={SETUP.rules}
        options={RULE_SET_IDS}
        value={name}
        labelOf={(option) => RULE_SET_LABELS[option]}
        onChange={setName}
      />
      <Section title={RULE_SET_LABELS[name]}>
        <ModeRules rules={rules} players={match?.seats.length ?? setupChoices.value.players} />
        <LinkButton href={hrefTo('tutorial', name)}>{GUIDE.twist}</LinkButton>
        {setUp}
      </Section>
      <Section title={GUIDE.controls}>
        <Controls rules={rules} />
      </Section>
      <Section title={GUIDE.keyboard}>
        <ShortcutList />
      </Section>
      {setUp}
    </Page>
  );
}
