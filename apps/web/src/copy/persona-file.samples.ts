import { personaProblem } from './persona-file';

export const samples: Record<string, string[]> = {
  refused: [
    ...(
      ['too-large', 'unreadable', 'empty', 'not-json', 'not-a-persona', 'newer-version'] as const
    ).map((code) => personaProblem({ code }, 250)),
    personaProblem(
      { code: 'invalid', cause: 'grudge must be a number from 0 to 3, but is 9.' },
      250,
    ),
  ],
};
