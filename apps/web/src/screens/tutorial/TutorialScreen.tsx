import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Portrait } from '../../components/characters/Portrait';
import { SetUpButton } from '../../components/setup/SetUpButton';
import { LinkButton } from '../../components/ui/Button';
import { Interlude } from '../../components/ui/Interlude';
import { RULE_SET_LABELS } from '../../copy/names';
import { ENDINGS, TUTORIAL } from '../../copy/tutorial';
import { withdrawOffer } from '../../model/lessons/offer';
import { SCRIPT_NAMES, SCRIPTS, type ScriptName } from '../../model/lessons/scripts';
import type { ScreenProps } from '../../platform/router';
import { hrefTo } from '../../platform/router';
import { LessonTable } from './LessonTable';
import './TutorialScreen.css';

function Lesson({ name }: { name: ScriptName }): JSX.Element {
  const [done, setDone] = useState(false);
  if (!done) return <LessonTable script={SCRIPTS[name]} onDone={() => setDone(true)} />;
  return (
    <Interlude
      {...ENDINGS[name]}
      art={<Portrait who="rosa" mood="upset" class="tutorial-teacher" />}
    >
      <div class="tutorial-next">
        <SetUpButton rules={SCRIPTS[name].rules}>{TUTORIAL.play}</SetUpButton>
        <h2 class="field-label">{name === 'basics' ? TUTORIAL.twists : TUTORIAL.twistsAgain}</h2>
        {SCRIPT_NAMES.filter((script) => script !== 'basics')
          .filter((rules) => rules !== name)
          .map((rules) => (
            <LinkButton key={rules} href={hrefTo('tutorial', rules)}>
              {RULE_SET_LABELS[rules]}
            </LinkButton>
          ))}
      </div>
    </Interlude>
  );
}

/** `#/tutorial` teaches the basics, and `#/tutorial/<rule set>` that rule set's twist. */
export function TutorialScreen({ rest }: ScreenProps): JSX.Element {
  const name = SCRIPT_NAMES.find((script) => script === rest) ?? 'basics';
  useEffect(withdrawOffer, []);
  return <Lesson key={name} name={name} />;
}
