import { challengeVerdict, livesLeft, resultLine, senderSentence, wentOut } from './result';

const winner = { place: 1, rounds: 1 };
const second = { place: 2, rounds: 7 };

export const samples: Record<string, string[]> = {
  placings: [
    resultLine('Dudo', 1),
    resultLine('Classic Bluff', 9),
    livesLeft(1, 'hearts'),
    livesLeft(3, 'dice'),
    wentOut(4, false),
    wentOut(2, true),
  ],
  challenge: [winner, second].flatMap((sender) => [
    senderSentence(sender, 3),
    challengeVerdict(1, sender),
    challengeVerdict(2, sender),
  ]),
};
