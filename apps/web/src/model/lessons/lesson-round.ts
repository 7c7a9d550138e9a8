import type { SeatView } from '@liars-dice/projection';
import { type Move, RULE_SETS } from '@liars-dice/rules';
import { type ReadonlySignal, signal } from '@preact/signals';
import { nextControl } from './pointer';
import { dealScripted, playScripted } from './scripted-round';
import { LEARNER, type Script, type Step, TEACHER } from './scripts';

export interface LessonState {
  readonly view: SeatView;
  /** The step being asked for, or just played while the teacher has yet to answer. */
  readonly step: Step | undefined;
}

export interface LessonRound {
  readonly state: ReadonlySignal<LessonState>;
  allows(move: Move): boolean;
  play(move: Move): void;
  /** Plays the teacher's scripted answer, if it is the teacher's turn. */
  answer(): void;
}

/** One scripted round on the real engine. The screen gets the learner's view and nothing more. */
export function startLesson({ rules, hands, opening, steps }: Script): LessonRound {
  const host = dealScripted(RULE_SETS[rules], hands, opening ? TEACHER : LEARNER);
  if (opening) playScripted(host, opening);
  let index = 0;
  const current = (): LessonState => ({ view: host.view(LEARNER), step: steps[index] });
  const state = signal(current());

  function allows(move: Move): boolean {
    const wanted = steps[index]?.move;
    if (!wanted || move.type !== 'bid') return wanted === move.type;
    return nextControl(wanted, { wild: true, ...move }) === 'raise';
  }

  return {
    state,
    allows,
    play(move) {
      if (allows(move) && host.play(LEARNER, move).ok) state.value = current();
    },
    answer() {
      const reply = steps[index]?.reply;
      if (!reply || host.seatToMove() !== TEACHER) return;
      playScripted(host, reply);
      index++;
      state.value = current();
    },
  };
}
