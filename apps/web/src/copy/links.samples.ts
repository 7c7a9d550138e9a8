import type { MatchOptions } from '../model/match/match-options';
import { challengeMessage, dailyChallengeText, replayMessage } from './links';

const ana = { kind: 'person', name: 'Ana' } as const;
const rosa = { kind: 'bot', name: 'Rosa', character: 'rosa', tier: 'hard' } as const;
const solo: MatchOptions = { rules: 'classic', seats: [ana, rosa], seed: 'sample' };
const sofa: MatchOptions = { ...solo, rules: 'last-die', seats: [ana, { ...ana, name: 'Ben' }] };

export const samples: Record<string, string[]> = {
  daily: [true, false].map((counts) => dailyChallengeText('2026-12-25', counts)),
  shared: [solo, sofa, { ...solo, seed: 'daily:2026-12-25' }].flatMap((options, index) => [
    challengeMessage(
      options,
      { place: 1 + (index % 2), rounds: 7 },
      'https://example.com/#/challenge/1.code',
    ),
    replayMessage(
      options,
      { place: 1 + (index % 2), rounds: 7 },
      'https://example.com/#/replay/1.code',
    ),
  ]),
};
