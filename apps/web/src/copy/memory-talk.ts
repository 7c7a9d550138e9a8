import type { Character, Recollection } from '../model/match/match-options';

/** What each character says of earlier matches. No line speaks of the dice in play. */
export const MEMORY_TALK: Record<Character, Record<Recollection, string>> = {
  flint: {
    face: 'Back again, I see.',
    'calls-early': 'You call early. I noticed.',
    'calls-late': 'You are slow to call.',
    bluffs: 'You stretch the truth.',
    'never-bluffs': 'You bid what you hold.',
    jumps: 'You like a big step.',
    'likes-ones': 'Always the ones with you.',
  },
  rosa: {
    face: 'Darling, you came back!',
    'calls-early': 'You never believe me for long.',
    'calls-late': 'You believe anything, darling.',
    bluffs: 'A fellow liar! I remember.',
    'never-bluffs': 'Still so honest, darling?',
    jumps: 'Such leaps you make!',
    'likes-ones': 'You and your little ones.',
  },
  jinx: {
    face: 'I know that face.',
    'calls-early': 'You call as fast as I do.',
    'calls-late': 'You hardly ever call. Why?',
    bluffs: 'I have seen you lie.',
    'never-bluffs': 'You never lie. Suspicious.',
    jumps: 'I know about your jumps.',
    'likes-ones': 'Ones again? I keep notes.',
  },
  bolt: {
    face: 'Back for another flight?',
    'calls-early': 'You always bail out early.',
    'calls-late': 'You never pull the cord.',
    bluffs: 'You fly on fumes. I remember.',
    'never-bluffs': 'You only fly in clear skies.',
    jumps: 'You climb as steeply as I do!',
    'likes-ones': 'I know you love those ones.',
  },
  una: {
    face: 'We have met before.',
    'calls-early': 'You will doubt me too soon.',
    'calls-late': 'You wait too long to doubt.',
    bluffs: 'I have seen through you.',
    'never-bluffs': 'Your bids show me your dice.',
    jumps: 'I foresee another leap.',
    'likes-ones': 'You love the ones too.',
  },
  morgan: {
    face: 'I never forget a face.',
    'calls-early': 'Quick on the trigger, as ever.',
    'calls-late': 'Slow to draw, as ever.',
    bluffs: 'I remember your false flags.',
    'never-bluffs': 'You sail under true colours.',
    jumps: 'I know your broadsides.',
    'likes-ones': 'Ones are your old trick.',
  },
};
