import type { Moment, MomentKind, TurningPoint } from '@liars-dice/ai/review';
import { type RoundExplanation, RULE_SETS } from '@liars-dice/rules';
import { CASTS } from './casts.samples';
import { mvpSentence, noteSentence, recapShareText, turningPointSentence } from './recap';

const bid = { seat: 0, quantity: 4, face: 5, wild: true } as const;

function moment(kind: MomentKind, seat: number, count: number, held = 0): Moment {
  return { kind, seat, round: 3, bid, answerer: 1, count, hand: [6, 6, 6, 6, 6], held };
}

const MOMENTS = [
  moment('five-of-a-kind', 0, 2),
  moment('bluff-passed', 0, 2),
  moment('bluff-passed', 0, 2, 1),
  moment('knockout-call', 1, 2),
  moment('right-call', 1, 1),
  moment('wrong-call', 1, 6),
  moment('exact-bid', 0, 4),
  moment('bid-held', 0, 5),
  moment('caught', 0, 0),
  moment('won-on-straights', 0, 0),
  moment('lost-on-straights', 1, 0),
];

function turn(kind: TurningPoint['kind'], loser: number): TurningPoint {
  const verdict: RoundExplanation['verdict'] = loser === 0 ? 'bid-fell-short' : 'bid-held';
  const reveal = { bid, challenger: 1, hands: [], count: 4, verdict, loser, eliminated: null };
  return { round: 4, kind, reveal };
}

export const samples: Record<string, string[]> = {
  mvp: CASTS.flatMap((cast) => [
    mvpSentence(cast, { seat: 0, rightCalls: 1, bidsUpheld: 0 }),
    mvpSentence(cast, { seat: 0, rightCalls: 0, bidsUpheld: 3 }),
    mvpSentence(cast, { seat: 0, rightCalls: 2, bidsUpheld: 1 }),
  ]),
  turningPoint: CASTS.flatMap((cast) => [
    turningPointSentence(cast, RULE_SETS.classic, 1, turn('lead', 0)),
    turningPointSentence(cast, RULE_SETS['last-die'], 0, turn('comeback', 1)),
    turningPointSentence(cast, RULE_SETS.classic, 0, turn('decider', 1)),
  ]),
  notes: CASTS.flatMap((cast) => MOMENTS.map((each) => noteSentence(cast, each))),
  share: [
    recapShareText({ names: ['Sam', 'Rosa'], you: 0 }, 'Classic Bluff', RULE_SETS.classic, {
      winner: 0,
      rounds: 5,
      mvp: { seat: 0, rightCalls: 2, bidsUpheld: 1 },
      turningPoint: turn('comeback', 1),
      notes: [moment('bluff-passed', 0, 2), moment('right-call', 1, 3)],
    }),
  ],
};
