import { explainRound, type Move } from '@liars-dice/rules';
import { expect, test } from 'vitest';
import { firstDraft, withFace, withNoWilds, withStep } from '../bidding/draft';
import { type LessonRound, startLesson } from './lesson-round';
import { type Control, nextControl } from './pointer';
import { LEARNER, SCRIPTS, TEACHER } from './scripts';

/** Presses whatever the hint points at, on the dock's own draft, until a move is made. */
function followHints(round: LessonRound): Control[] {
  const { view, step } = round.state.value;
  const pressed: Control[] = [];
  let draft = firstDraft(view.table);
  while (pressed.length < 10) {
    const control = nextControl(step!.move, draft.bid);
    pressed.push(control);
    if (typeof control === 'number') draft = withFace(view.table, draft, control);
    else if (control === 'no-wilds') draft = withNoWilds(view.table, draft, true);
    else if (control === 'more' || control === 'fewer')
      draft = withStep(view.table, draft, control === 'more' ? 1 : -1);
    else {
      round.play(
        control === 'challenge'
          ? { type: 'challenge', seat: LEARNER }
          : { type: 'bid', seat: LEARNER, ...draft.bid! },
      );
      break;
    }
  }
  return pressed;
}

test.each([
  ['basics', '4 raise 4 raise 4 raise challenge', 4],
  ['classic', '3 more raise', 6],
  ['wilds', '5 no-wilds raise', 3],
  ['last-die', '1 raise challenge', 2],
] as const)('following the hints wins the %s lesson', (name, presses, count) => {
  const round = startLesson(SCRIPTS[name]);
  const pressed = SCRIPTS[name].steps.flatMap(() => {
    const controls = followHints(round);
    round.answer();
    return controls;
  });
  expect(pressed.join(' ')).toBe(presses);
  expect(explainRound(round.state.value.view.table.history[0]!)).toMatchObject({
    loser: TEACHER,
    count,
  });
});

test.each<Move>([
  { type: 'challenge', seat: LEARNER },
  { type: 'bid', seat: LEARNER, quantity: 5, face: 5, wild: true },
  { type: 'bid', seat: LEARNER, quantity: 4, face: 5, wild: false },
])('a legal move off the script changes nothing: %j', (move) => {
  const round = startLesson(SCRIPTS.wilds);
  const before = round.state.value;
  round.play(move);
  round.answer();
  expect(round.state.value).toBe(before);
});
