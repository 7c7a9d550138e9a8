import type { CharacterName } from '@liars-dice/ai';

interface CharacterCopy {
  readonly name: string;
  readonly title: string;
  readonly style: string;
}

export const CHARACTER_COPY: Record<CharacterName, CharacterCopy> = {
  flint: { name: 'Flint', title: 'The Rock', style: 'Bids what he holds, and is slow to call.' },
  rosa: { name: 'Rosa', title: 'The Bluffer', style: 'Never lets her dice spoil a good story.' },
  jinx: { name: 'Jinx', title: 'The Doubter', style: 'Trusts nobody, and calls on a hunch.' },
  bolt: { name: 'Bolt', title: 'The Daredevil', style: 'Skips the small bids and jumps high.' },
  una: { name: 'Una', title: 'The Purist', style: 'Loves 1s, and a round without wilds.' },
  morgan: { name: 'Morgan', title: 'The Avenger', style: 'Cross him once and he remembers.' },
};
