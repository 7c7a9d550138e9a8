import type { Grade, GradeVerdict, ReviewSummary } from '@liars-dice/ai/review';
import type { Move, RoundExplanation } from '@liars-dice/rules';
import { CASTS } from './casts.samples';
import * as copy from './review';

const bid = { seat: 0, quantity: 3, face: 5, wild: true } as const;
const raise: Move = { type: 'bid', ...bid };
const call: Move = { type: 'challenge', seat: 0 };

function showdown(seat: number): RoundExplanation {
  const ending = { verdict: 'bid-held', loser: 1, eliminated: null } as const;
  return { bid: { ...bid, seat }, challenger: 1, hands: [], count: 3, ...ending };
}

function grade(verdict: GradeVerdict, cost: number, move: Move, bluff = false): Grade {
  const best = { move, risk: 0.3, error: 0 };
  const played = { move: raise, risk: 0.3 + cost, error: 0.01 };
  return { played, best, options: [best, played], margin: 0, cost, verdict, bluff };
}

function summary(best: number, slip: number, averageCost: number): ReviewSummary {
  const verdicts = { best, sound: 0, slip, mistake: 0, blunder: 0 };
  return { decisions: best + slip, verdicts, averageCost, luck: 0, costliest: [] };
}

const extremes = { peak: { round: 2, chance: 0.81 }, low: { round: 4, chance: 0.07 } };

export const samples: Record<string, string[]> = {
  skill: [summary(1, 0, 0), summary(7, 2, 0.031)].flatMap((each) => [
    copy.averageCostText(each),
    copy.skillSentence(each),
  ]),
  luck: [
    ...[0.12, 0.01, -0.001, -0.3].map(copy.signedPoints),
    ...CASTS.flatMap((cast) => [
      ...[0.3, 0.1, 0, -0.1, -0.3].map((luck) => copy.luckSentence(cast, 0, luck)),
      ...[0.08, 0, -0.01].map((luck) => copy.rollSentence(cast, 0, luck)),
    ]),
  ],
  chart: CASTS.flatMap((cast) => [
    copy.chartTitle(cast, 0),
    copy.chanceInRound(0.31, 2),
    copy.chanceSentence(cast, 0, 0.31),
    ...[true, false].map((won) => copy.chartSentence(cast, 0, { ...extremes, won })),
  ]),
  steps: [
    ...CASTS.flatMap((cast) => [
      copy.stepSentence(cast, {
        action: { type: 'roll', hands: [] },
        before: { turn: 0 },
        showdown: null,
      }),
      copy.stepSentence(cast, { action: raise, before: { turn: 0 }, showdown: showdown(0) }),
      copy.stepSentence(cast, { action: call, before: { turn: 0 }, showdown: showdown(1) }),
    ]),
    copy.stepLabel(2, 'Rosa bids three 5s.', 0.62),
    copy.stepLabel(2, 'Rosa bids three 5s.', undefined),
    copy.stepCount(4, 31),
    ...[0, 1, 4].map((count) => copy.truthSentence({ bid, count })),
  ],
  grades: [
    ...[
      grade('best', 0, raise),
      grade('best', 0, raise, true),
      grade('sound', 0, call, true),
      grade('sound', 0.01, call),
      grade('slip', 0.08, raise),
      grade('blunder', 0.41, call, true),
    ].map(copy.gradeSentence),
    copy.errorText(0.012),
  ],
  bots: CASTS.flatMap((cast) => [
    copy.oddsTitle(cast, 2),
    ...[0.001, 0.34, 1].map((frequency) => copy.frequencySentence(cast, 2, frequency)),
  ]),
  retry: [
    ...CASTS.flatMap((cast) =>
      [raise, call].flatMap((move) => [
        copy.retryLabel(copy.decisionSummary(cast, 3, move)),
        copy.retryPrompt(cast, move),
      ]),
    ),
    copy.retryOutcome(0.61, 0.35),
    copy.retryOutcome(0.61, 0.61),
  ],
};
