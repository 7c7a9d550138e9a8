import { type RoundExplanation, RULE_SETS } from '@liars-dice/rules';
import { CASTS } from './casts.samples';
import { gaveText, heldSpecialText, termLabel, verdictSentence, winTitle } from './reveal';

/** Seat 0 loses each of these, as the bidder or as the caller. */
export function sampleRound(quantity: number, count: number, wild = true): RoundExplanation {
  const held = count >= quantity;
  return {
    bid: { seat: held ? 1 : 0, quantity, face: 5, wild },
    challenger: held ? 0 : 1,
    hands: [
      {
        seat: 0,
        count: 1,
        special: null,
        dice: [
          { face: 5, role: 'match' },
          { face: 2, role: 'none' },
        ],
      },
    ],
    count,
    verdict: held ? 'bid-held' : 'bid-fell-short',
    loser: 0,
    eliminated: null,
  };
}

const ROUNDS: RoundExplanation[] = [
  sampleRound(4, 3),
  sampleRound(4, 1, false),
  sampleRound(4, 4),
  sampleRound(4, 6),
  { ...sampleRound(4, 4), verdict: 'both-straights' },
];

export const samples: Record<string, string[]> = {
  verdicts: CASTS.flatMap((cast) => [
    ...ROUNDS.map((round) => verdictSentence(cast, RULE_SETS.classic, round)),
    ...[0, 1].map((count) => verdictSentence(cast, RULE_SETS['last-die'], sampleRound(1, count))),
    winTitle(cast, 0),
  ]),
  held: [heldSpecialText('straight', 0), heldSpecialText('five-of-a-kind', 6)],
  sums: CASTS.flatMap((cast) => [
    gaveText(2),
    termLabel(cast, { seat: 0, dice: [], count: 2, special: null }),
    termLabel(cast, { seat: 0, dice: [], count: 0, special: 'straight' }),
    termLabel(cast, { seat: 0, dice: [], count: 6, special: 'five-of-a-kind' }),
  ]),
};
