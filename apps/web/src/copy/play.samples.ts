import { handoffButton, handoffTitle, resultLine } from './play';

const cast = { names: ['Ana', 'Ben'], you: null };

export const samples: Record<string, string[]> = {
  handoff: [handoffTitle(cast, 1), handoffButton(cast, 1)],
  result: [resultLine('Classic Bluff', 1), resultLine('Last Die', 14)],
};
