import type { PersonaProblem } from '../model/match/persona-file';

export const PERSONA_FILE = {
  load: 'Load a persona file',
  hint: 'A bot of your own making. Its matches stay out of your totals.',
};

export function personaProblem(problem: PersonaProblem, limitKb: number): string {
  if (problem.code === 'invalid') return `That persona cannot play. ${problem.cause}`;
  return {
    'too-large': `That file is too large: a persona may take up to ${limitKb} kB.`,
    unreadable: 'That file could not be read.',
    empty: 'That file is empty.',
    'not-json': 'That file is cut off, or is not valid JSON.',
    'not-a-persona': 'That file does not hold a persona.',
    'newer-version': 'That persona is from a newer version of the game. Update, and try again.',
  }[problem.code];
}
