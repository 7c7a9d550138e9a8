import { TIERS } from '@liars-dice/ai';
import { matchSteps, type Played } from '@liars-dice/ai/review';
import { RULE_SETS } from '@liars-dice/rules';
import { chartSeat } from '../../packages/ai/src/review/chances';
import { BALANCED, byMode, recordDeals } from './matches';
import {
  intervalText,
  isWithin,
  points,
  pooled,
  type Section,
  type Settings,
  scaled,
  sum,
} from './section';

/** A match for hearts has fewer rolls, with more riding on each. */
const MATCHES = { hearts: 110, dice: 36 };
const BOUND = 0.03;

function luckOf({ record, seat }: Played): number[] {
  const rolls = matchSteps(record).filter(({ action }) => action.type === 'roll');
  return [...chartSeat(rolls, seat)].flatMap((each) => (each.type === 'luck' ? each.luck : []));
}

/** A weak player loses more, which must not show as bad luck. */
export async function checkLuck(settings: Settings): Promise<Section[]> {
  const modes = await byMode(async (rules) => {
    const deals = scaled(settings, MATCHES[RULE_SETS[rules].stakes.kind]);
    const plan = { rules, seed: `${settings.seed} luck`, deals, sizes: [2, 3], rivals: BALANCED };
    const dealt = await recordDeals({ ...plan, reviewed: TIERS.easy });
    // One match of each deal, or luck in one seat would cancel luck in the next.
    return dealt.flatMap((matches) => matches.slice(0, 1)).map(luckOf);
  });
  const typical = (matches: readonly number[][]): string =>
    points(Math.sqrt(sum(matches.map((rolls) => sum(rolls) ** 2)) / matches.length));
  return [
    {
      claim: 'Luck averages to zero',
      method: `Easy's luck in points, against balanced play at 2 and 3 seats. The whole 95% interval of a roll's average must lie within ${100 * BOUND} points of zero.`,
      holds: modes.every(({ result }) => isWithin(result, BOUND)),
      table: [
        ['Mode', 'Matches', 'Average for a roll', 'Usual size for a match (root mean square)'],
        ...modes.map(({ rules, result }) => [
          rules,
          result.length,
          intervalText(pooled(result)),
          typical(result),
        ]),
      ],
    },
  ];
}
