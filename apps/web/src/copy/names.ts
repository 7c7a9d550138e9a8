import type { Tier } from '../model/match/match-options';
import { type Mode, modeOf, type Rules } from '../model/match/rules';

export const RULE_SET_LABELS: Record<Mode, string> = {
  classic: 'Classic Bluff',
  wilds: 'Wilds & No-Wilds',
  'last-die': 'Last Die',
  dudo: 'Dudo',
  'spot-on': 'Spot On',
  house: 'House rules',
};

export function rulesLabel(rules: Rules): string {
  return RULE_SET_LABELS[modeOf(rules)];
}

export const TIER_LABELS: Record<Tier, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };
