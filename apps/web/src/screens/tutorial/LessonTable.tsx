import type { Bid } from '@liars-dice/rules';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MatchTable } from '../../components/table/MatchTable';
import { Button, IconButton } from '../../components/ui/Button';
import { controlHint, STEP_TEXTS, stepCount, TUTORIAL } from '../../copy/tutorial';
import { startLesson } from '../../model/lessons/lesson-round';
import { nextControl } from '../../model/lessons/pointer';
import { LEARNER, type Script, TEACHER } from '../../model/lessons/scripts';
import { nameSeats } from '../../model/match/name-seats';
import { settings } from '../../model/settings/settings';
import { announce } from '../../platform/announce';
import { navigate } from '../../platform/router';
import './LessonTable.css';

const THINKING_MS = 900;
const SEATS = [{ kind: 'person' }, { kind: 'bot', character: 'rosa', tier: 'easy' }] as const;

export function LessonTable({
  script,
  onDone,
}: {
  script: Script;
  onDone: () => void;
}): JSX.Element {
  const [round] = useState(() => startLesson(script));
  const { view, step } = round.state.value;
  const { table } = view;
  const isTeachersTurn = table.phase === 'bidding' && table.turn === TEACHER;

  useEffect(() => {
    if (step) announce(STEP_TEXTS[step.id]);
  }, [step]);

  useEffect(() => {
    const timer = isTeachersTurn ? setTimeout(round.answer, THINKING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [round, isTeachersTurn]);

  function hint(draft: Bid | null): JSX.Element {
    const control = step && !isTeachersTurn ? nextControl(step.move, draft) : undefined;
    return (
      <p class="lesson-hint" data-control={control}>
        {step && script.steps.length > 1 && (
          <small>{stepCount(script.steps.indexOf(step) + 1, script.steps.length)}</small>
        )}
        <span role="status">{control ? controlHint(control) : TUTORIAL.waiting}</span>
      </p>
    );
  }

  return (
    <MatchTable
      table={table}
      seats={nameSeats(SEATS, settings.value.nickname)}
      near={LEARNER}
      hand={view.hand}
      revealing={table.phase !== 'bidding'}
      onMove={round.play}
      allow={round.allows}
      prompt={<p class="lesson-prompt">{step && STEP_TEXTS[step.id]}</p>}
      coach={hint}
      header={<IconButton label={TUTORIAL.leave} icon={X} onClick={() => navigate('')} />}
      afterReveal={
        <Button variant="primary" onClick={onDone}>
          {TUTORIAL.next}
        </Button>
      }
    />
  );
}
