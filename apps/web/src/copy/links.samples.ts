import type { MatchOptions } from '../model/match/match-options';
import { challengeMessage, replayMessage } from './links';

const ana = { kind: 'person', name: 'Ana' } as const;
const rosa = { kind: 'bot', name: 'Rosa', character: 'rosa', tier: 'hard' } as const;
const solo: MatchOptions = { rules: 'classic', seats: [ana, rosa], seed: 'sample' };
const sofa: MatchOptions = { ...solo, rules: 'last-die', seats: [ana, { ...ana, name: 'Ben' }] };

export const samples: Record<string, string[]> = {
  shared: [solo, sofa].flatMap((options) => [
    challengeMessage(options, 'https://example.com/#/challenge/1.code'),
    replayMessage(options, 'https://example.com/#/replay/1.code'),
  ]),
};
