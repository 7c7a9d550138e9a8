import { handoffButton, handoffTitle } from './play';

const cast = { names: ['Ana', 'Ben'], you: null };

export const samples: Record<string, string[]> = {
  handoff: [handoffTitle(cast, 1), handoffButton(cast, 1)],
};
