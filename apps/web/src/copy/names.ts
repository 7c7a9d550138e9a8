import type { RuleSetName, Tier } from '../model/match/match-options';

export const RULE_SET_LABELS: Record<RuleSetName, string> = {
  classic: 'Classic Bluff',
  wilds: 'Wilds & No-Wilds',
  'last-die': 'Last Die',
};

export const TIER_LABELS: Record<Tier, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };
