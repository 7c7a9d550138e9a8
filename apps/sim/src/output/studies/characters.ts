import { CHARACTER_NAMES, TIER_NAMES } from '@liars-dice/ai';
import { type Estimate, proportion } from '@liars-dice/ai/lab';
import { RULE_SET_NAMES, type RuleSetName } from '@liars-dice/rules';
import type { Measurements } from '../../jobs/figures/job';
import { winRate } from '../../jobs/matches/pairing-tally';
import type { Section } from '../document';
import { share } from '../figures';
import { BLUFFER, HONEST } from './rivals';
import { byRules, readerCell, type Study } from './study';

function signatures(measured: Measurements, tier: string): Section {
  const rate = (
    bot: string,
    rival: string,
    rules: RuleSetName,
    habit: 'bluffRate' | 'callRate' | 'jumpRate' | 'onesRate' | 'noWildsRate',
  ): string => {
    const { sides, deals } = measured.duel({ bot, rival, rules, players: 2 });
    return share(proportion(sides[0].habits[habit], deals));
  };
  return {
    kind: 'table',
    title: `Signatures at ${tier}, in classic against plain ${tier}`,
    head: [
      'Character',
      'Bluffs',
      'Calls',
      'Jumps',
      'Bids on 1s',
      'No-wilds, in wilds',
      'Calls a bluffer',
      'Calls an honest rival',
    ],
    rows: CHARACTER_NAMES.map((name) => {
      const bot = `${name}:${tier}`;
      return [
        name,
        ...(['bluffRate', 'callRate', 'jumpRate', 'onesRate'] as const).map((habit) =>
          rate(bot, tier, 'classic', habit),
        ),
        rate(bot, tier, 'wilds', 'noWildsRate'),
        ...[BLUFFER, HONEST].map((rival) => rate(bot, rival, 'classic', 'callRate')),
      ];
    }),
  };
}

/** Of all pairs of characters at a tier, the one furthest from even. */
function mostUneven(measured: Measurements, tier: string, rules: RuleSetName): string {
  const results = CHARACTER_NAMES.flatMap((first, index) =>
    CHARACTER_NAMES.slice(index + 1).flatMap((second): { names: string; won: Estimate }[] => {
      const won = winRate(
        measured.duel({ bot: `${first}:${tier}`, rival: `${second}:${tier}`, rules, players: 2 }),
      );
      if (!won) return [];
      if (won.value >= 0.5) return [{ names: `${first} over ${second}`, won }];
      return [
        {
          names: `${second} over ${first}`,
          won: { value: 1 - won.value, low: 1 - won.high, high: 1 - won.low },
        },
      ];
    }),
  );
  const [widest] = results.sort((a, b) => b.won.value - a.won.value);
  return widest ? `${widest.names} ${share(widest.won)}` : share(null);
}

/** How the characters differ in style, and how little in strength. */
export const characters: Study = (measured) => [
  ...TIER_NAMES.map((tier) => signatures(measured, tier)),
  {
    kind: 'table',
    title: 'Rounds that a coarse reader wins at hard, in classic',
    head: ['plain', ...CHARACTER_NAMES],
    rows: [
      ['hard', ...CHARACTER_NAMES.map((name) => `${name}:hard`)].map((bot) =>
        readerCell(measured.reader({ bot, rules: 'classic', pruning: 'coarse', after: 0 })),
      ),
    ],
  },
  {
    kind: 'table',
    title: 'The most uneven of the 15 heads-up pairs',
    head: ['Tier', ...RULE_SET_NAMES],
    rows: TIER_NAMES.map((tier) => [
      tier,
      ...byRules((rules) => mostUneven(measured, tier, rules)),
    ]),
  },
];
