import { COACH, coachFigure, coachSentence } from './coach';

export const samples: Record<string, string[]> = {
  figures: [0, 0.001, 0.424, 0.999, 1].map(coachFigure),
  sentences: [
    coachSentence(COACH.standing, { quantity: 1, face: 5, wild: true }, 0.87),
    coachSentence(COACH.draft, { quantity: 4, face: 2, wild: false }, 0.12),
  ],
};
