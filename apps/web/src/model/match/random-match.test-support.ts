import { createHost } from '@liars-dice/projection';
import { legalBids, seededRandom } from '@liars-dice/rules';
import fc from 'fast-check';
import {
  CHARACTER_IDS,
  type FinishedMatch,
  type MatchOptions,
  type Player,
  RULE_SET_IDS,
  TIER_IDS,
} from './match-options';

export const FUZZ = { seed: 20_261_225, numRuns: 300 };
export const SAM: Player = { kind: 'person', name: 'Sam' };
export const ROSA: Player = { kind: 'bot', name: 'Rosa', character: 'rosa', tier: 'hard' };

/** A whole match of small random raises and calls, which owes nothing to the bots' constants. */
export function randomMatch(
  options: MatchOptions,
  id = 'sample',
  finishedAt = 1000,
): FinishedMatch {
  const host = createHost({ ...options, players: options.seats.length });
  const random = seededRandom(id);
  while (host.roll().ok) {
    for (let seat = host.seatToMove(); seat !== null; seat = host.seatToMove()) {
      const table = host.table();
      const bid = legalBids(table)[Math.floor(random() * 8)];
      const calls = table.bids.length > 0 && random() < 0.3;
      host.play(seat, bid && !calls ? { type: 'bid', seat, ...bid } : { type: 'challenge', seat });
    }
  }
  return {
    id,
    options,
    finishedAt,
    record: host.record({ seats: options.seats.map(({ name }) => ({ name })) }),
  };
}

export const anyOptions: fc.Arbitrary<MatchOptions> = fc
  .record({
    rules: fc.constantFrom(...RULE_SET_IDS),
    tier: fc.constantFrom(...TIER_IDS),
    characters: fc.shuffledSubarray([...CHARACTER_IDS], { minLength: 1, maxLength: 5 }),
    name: fc.constantFrom('Sam', 'Zoë', '李雷', 'مريم', '<b>"&', '🎲🎲'),
    at: fc.nat(5),
    seed: fc.oneof(
      fc.stringMatching(/^[0-9a-f]{32}$/),
      fc.string({ minLength: 1, unit: 'grapheme' }),
    ),
  })
  .map(({ rules, tier, characters, name, at, seed }) => {
    const bots = characters.map(
      (character): Player => ({ kind: 'bot', name: character, character, tier }),
    );
    return { rules, seed, seats: bots.toSpliced(at, 0, { kind: 'person', name }) };
  });
