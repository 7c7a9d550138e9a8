import { isDeepStrictEqual } from 'node:util';
import { type Grade, reviewMatch } from '@liars-dice/ai/review';
import { type Action, FACES, type MatchRecord, seededRandom } from '@liars-dice/rules';
import { series } from './matches';
import { type Section, type Settings, scaled } from './section';

function gradesOf(record: MatchRecord): Grade[] {
  return [...reviewMatch(record, 0)].flatMap((found) =>
    found.type === 'grade' ? found.grade : [],
  );
}

/** Later rounds of twins differ in what the reveals have shown, so the first round is the test. */
export async function checkTwins(settings: Settings): Promise<Section> {
  const seed = `${settings.seed} twins`;
  const matches = await series(seed, scaled(settings, 15), [2, 3, 4, 5, 6], 'hard', 'medium');
  const pairs = matches.map((match, index) => {
    const call = match.actions.findIndex(({ type }) => type === 'challenge');
    const actions = match.actions.slice(0, call + 1);
    const random = seededRandom(settings.seed, index);
    const rerolled = actions.map((action): Action => {
      if (action.type !== 'roll') return action;
      const hands = action.hands.map((hand, seat) =>
        seat === 0 ? hand : hand.map(() => FACES[Math.floor(random() * FACES.length)] ?? 1),
      );
      return { type: 'roll', hands };
    });
    const twin = gradesOf({ ...match, actions: rerolled });
    return gradesOf({ ...match, actions }).map((grade, at) => isDeepStrictEqual(grade, twin[at]));
  });
  const compared = pairs.flat();
  const same = compared.filter(Boolean).length;
  return {
    claim: 'Twins grade identically',
    holds: same > 0 && same === compared.length,
    table: [
      ['Pairs of twins', 'Decisions', 'Identical in every figure'],
      [pairs.length, compared.length, same],
    ],
  };
}
