import { project, type SeatView } from '@liars-dice/projection';
import { type Move, RULE_SETS } from '@liars-dice/rules';
import { nextControl } from './pointer';
import { type ScriptedMove, scriptedRound } from './scripted-round';
import { LEARNER, type Script, type Step } from './scripts';

/** How many moves have been made when a step, counted from 0, is asked for. Past the last, all. */
export function movesBefore(script: Script, step: number): number {
  return movesOf({ ...script, steps: script.steps.slice(0, step) }).length;
}

function movesOf({ before = [], steps }: Script): ScriptedMove[] {
  return [...before, ...steps.flatMap(({ move, replies = [] }) => [move, ...replies])];
}

/** The learner's view once this many of the script's moves have been played on the real engine. */
export function lessonView(script: Script, played: number): SeatView {
  const moves = movesOf(script).slice(0, played);
  return project(scriptedRound(RULE_SETS[script.rules], script, moves), LEARNER);
}

/** Whether this is the move that a step asks for. */
export function isAskedFor({ move: wanted }: Step, move: Move): boolean {
  if (move.type !== 'bid') return wanted === move.type;
  return nextControl(wanted, { wild: true, ...move }) === 'raise';
}
