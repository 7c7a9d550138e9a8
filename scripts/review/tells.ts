import { TIERS } from '@liars-dice/ai';
import { addDeal, type Estimate, emptySums, proportion } from '@liars-dice/ai/lab';
import { tells } from '@liars-dice/ai/review';
import { BALANCED, byMode, type Player, recordDeals } from './matches';
import { type Section, type Settings, scaled, sum } from './section';

const PLAYERS = 20;
const MATCHES = 10;
const LEAST_FOUND = 0.85;
const MOST_FALSE = 0.2;
const THRESHOLDS = [0.2, 0.3, 0.4];

/** It calls a bid that its own dice make less likely than a threshold, and else makes its safest raise. */
function thresholdBot(index: number): Player {
  const callThreshold = THRESHOLDS[index % (THRESHOLDS.length + 1)];
  if (callThreshold === undefined) return 'even-money';
  const tastes = { trust: 0, grudge: 0, judgement: 0, bluff: 0, jump: 0, ones: 0 };
  return { ...TIERS.easy, ...tastes, nerve: 0.5, temperature: 0.005, callThreshold };
}

/** By player, 1 if a tell was found. */
type Found = readonly number[];

function shareOf(found: Found): Estimate {
  const sums = emptySums();
  for (const each of found) addDeal(sums, each, 1);
  return proportion(sums, found.length) ?? { value: Number.NaN, low: 0, high: 1 };
}

export async function checkTells(settings: Settings): Promise<Section[]> {
  const players = scaled(settings, PLAYERS);
  const modes = await byMode(async (rules) => {
    const search = async (name: string, playerAt: (index: number) => Player): Promise<Found> => {
      const found: number[] = [];
      for (let index = 0; index < players; index++) {
        const seed = `${settings.seed} tells ${name} ${index}`;
        const plan = { rules, seed, deals: MATCHES / 2, sizes: [2], rivals: BALANCED };
        const deals = await recordDeals({ ...plan, reviewed: playerAt(index) });
        found.push(Number(tells(deals.flat()).length > 0));
      }
      return found;
    };
    return {
      threshold: await search('threshold', thresholdBot),
      balanced: await search('balanced', () => BALANCED),
    };
  });
  const threshold = shareOf(modes.flatMap(({ result }) => result.threshold));
  const balanced = shareOf(modes.flatMap(({ result }) => result.balanced));
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const shareText = ({ value, low, high }: Estimate): string =>
    `${percent(value)} (${percent(low)} to ${percent(high)})`;
  const countText = (found: Found): string => `${sum(found)} of ${found.length}`;
  return [
    {
      claim: 'Tells are real',
      method: `The players for whom \`tells\` finds one, after ${MATCHES} heads-up matches. A threshold bot calls under odds of 20%, 30%, 40% or 50%, and otherwise makes its safest raise. Every mode must find one for at least ${percent(LEAST_FOUND)} of those and at most ${percent(MOST_FALSE)} of balanced players, and so must the 95% intervals over all modes.`,
      holds:
        threshold.low >= LEAST_FOUND &&
        balanced.high <= MOST_FALSE &&
        modes.every(
          ({ result }) =>
            shareOf(result.threshold).value >= LEAST_FOUND &&
            shareOf(result.balanced).value <= MOST_FALSE,
        ),
      table: [
        ['Mode', 'Threshold bots', 'Balanced players'],
        ...modes.map(({ rules, result }) => [
          rules,
          countText(result.threshold),
          countText(result.balanced),
        ]),
        ['All', shareText(threshold), shareText(balanced)],
      ],
    },
  ];
}
