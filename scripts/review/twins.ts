import { isDeepStrictEqual } from 'node:util';
import { TIERS } from '@liars-dice/ai';
import { type Grade, type Played, reviewMatch } from '@liars-dice/ai/review';
import { type Action, FACES, seededRandom } from '@liars-dice/rules';
import { byMode, recordDeals } from './matches';
import { type Section, type Settings, scaled } from './section';

/** Later rounds of twins differ in what the reveals have shown, so the first round is the test. */
function compareWithTwin({ record, seat }: Played, random: () => number): boolean[] {
  const gradesOf = (actions: readonly Action[]): Grade[] =>
    [...reviewMatch({ ...record, actions }, seat)].flatMap((found) =>
      found.type === 'grade' ? found.grade : [],
    );
  const secondRoll = record.actions.findIndex(({ type }, index) => type === 'roll' && index > 0);
  const actions = record.actions.slice(0, secondRoll);
  const rerolled = actions.map((action): Action => {
    if (action.type !== 'roll') return action;
    const hands = action.hands.map((hand, holder) =>
      holder === seat ? hand : hand.map(() => FACES[Math.floor(random() * FACES.length)] ?? 1),
    );
    return { type: 'roll', hands };
  });
  const twin = gradesOf(rerolled);
  return gradesOf(actions).map((grade, at) => isDeepStrictEqual(grade, twin[at]));
}

export async function checkTwins(settings: Settings): Promise<Section[]> {
  const seed = `${settings.seed} twins`;
  const random = seededRandom(seed);
  const modes = await byMode(async (rules) => {
    const plan = { rules, seed, deals: scaled(settings, 3), sizes: [2, 3, 6] };
    const deals = await recordDeals({ ...plan, reviewed: TIERS.easy, rivals: TIERS.medium });
    return deals.flatMap((deal) => deal.slice(0, 1)).flatMap((one) => compareWithTwin(one, random));
  });
  const compared = modes.flatMap(({ result }) => result);
  return [
    {
      claim: 'Hidden dice cannot sway a grade',
      method: `First rounds in each mode were reviewed again with the rivals' dice rerolled. Of ${compared.length} grades, ${compared.filter(Boolean).length} were the same in every figure.`,
      holds: modes.every(({ result }) => result.length > 0 && result.every(Boolean)),
      table: [],
    },
  ];
}
