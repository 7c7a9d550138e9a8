import type { PersonaConstants } from '../personas/persona';
import { leastBluff } from '../ranges/bluff';
import type { Situation } from './situation';

/** A call stakes the round at once, so a point of its odds weighs more than a raise's. */
const CALL_WEIGHT = 2;
const NERVE_PER_TIMIDITY = 0.5;
/** A jump is as showy as it gets at this many rungs. */
const SHOWIEST_JUMP = 2;

/**
 * Writes each candidate's score from exact odds, at the share that judgement leaves it, plus
 * the persona's tastes in full.
 */
export function scoreByInstinct(
  situation: Situation,
  persona: PersonaConstants,
  scores: Float64Array,
): void {
  const { believed, bestBelieved, nextHabits, raiseCount, view } = situation;
  const { bluff: bluffTaste, jump: jumpTaste } = persona;
  const share = 1 - persona.judgement;
  // A thin claim is safer before someone who lets them pass than before an eager caller.
  const daring = persona.grudge * NERVE_PER_TIMIDITY * (nextHabits.timidity - nextHabits.eagerness);
  const comfort = 0.5 - persona.nerve - daring;
  const wildsOnOffer =
    view.table.rules.wilds !== 'until-ones-bid' || situation.standing?.wild !== false;

  for (let index = 0; index < situation.ladderCount; index++) {
    const ladder = situation.ladders[index];
    if (!ladder) continue;
    const { first, rungs, least, held, wild, face } = ladder;
    const ones = face === 1 || (!wild && wildsOnOffer) ? persona.ones : 0;
    const bluffsFrom = leastBluff(held, view.hand.length, wild) - least;
    for (let rung = 0; rung < rungs; rung++) {
      const chance = believed[first + rung] ?? 0;
      const bluff = rung >= bluffsFrom ? bluffTaste : 0;
      // Even a showy player thinks twice about a hopeless jump.
      const jump = jumpTaste * Math.min(rung, SHOWIEST_JUMP) * Math.min(1, 3 * chance);
      const unease = chance < comfort ? comfort - chance : 0;
      scores[first + rung] = share * (chance - unease) + ones + bluff + jump;
    }
  }

  if (situation.count === raiseCount) return;
  // The call is weighed against the best raise: having none worth making lowers the bar.
  const discomfort = Math.max(0, comfort - bestBelieved);
  const doubt = persona.callThreshold + discomfort - (believed[raiseCount] ?? 0);
  scores[raiseCount] = share * (bestBelieved - discomfort + CALL_WEIGHT * doubt);
}
