import { RULE_SETS } from '@liars-dice/rules';
import { GraduationCap } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hrefTo } from '../app/router';
import { GUIDE, setUpLabel } from '../copy/guide';
import { RULE_SET_LABELS } from '../copy/names';
import { SETUP } from '../copy/setup';
import { RULE_SET_IDS } from '../match/match-options';
import { ShortcutList } from '../play/ShortcutList';
import { matchInProgress } from '../session/current';
import { setupChoices } from '../setup/setup-choices';
import { LinkButton } from '../ui/Button';
import { Page } from '../ui/Page';
import { Section } from '../ui/Section';
import { Segmented } from '../ui/Segmented';
import { Controls } from './Controls';
import { ModeRules } from './ModeRules';
import { SetUpButton } from './SetUpButton';

export function GuideScreen(): JSX.Element {
  const match = matchInProgress();
  const [name, setName] = useState(match?.rules ?? setupChoices.value.rules);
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
