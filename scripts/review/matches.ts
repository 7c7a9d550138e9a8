import { policy, SCORER_VERSION, TIERS, type TierName } from '@liars-dice/ai';
import { BASELINES, drawMove } from '@liars-dice/ai/lab';
import { createHost } from '@liars-dice/projection';
import { type MatchRecord, RULE_SET_NAMES, type RuleSetName } from '@liars-dice/rules';

export type Player = TierName | 'random';

/** Plays a whole match. Seat 0 is the one under review, so the record does not say who it was. */
export function playMatch(
  rules: RuleSetName,
  players: readonly Player[],
  seed: string,
): MatchRecord {
  const host = createHost({ rules, players: players.length, seed });
  while (host.roll().ok) {
    for (let seat = host.seatToMove(); seat !== null; seat = host.seatToMove()) {
      const player = players[seat] ?? 'random';
      const view = host.view(seat);
      const choices = player === 'random' ? BASELINES.random(view) : policy(view, TIERS[player]);
      const played = host.play(seat, drawMove(choices, host.botRandom()));
      if (!played.ok) throw new Error(played.error.message);
    }
  }
  const seats = players.map((name, seat) =>
    seat === 0 || name === 'random' ? { name } : { name, persona: TIERS[name] },
  );
  return host.record({ seats, scorer: SCORER_VERSION });
}

/** The match at `index` of a series that goes round every rule set at each of `sizes`. */
export function seriesMatch(
  seed: string,
  index: number,
  sizes: readonly number[],
  reviewed: Player,
  rivals: Player,
): MatchRecord {
  const rules = RULE_SET_NAMES[index % RULE_SET_NAMES.length] ?? 'classic';
  const size = sizes[Math.floor(index / RULE_SET_NAMES.length) % sizes.length] ?? 2;
  const players = [reviewed, ...new Array<Player>(size - 1).fill(rivals)];
  return playMatch(rules, players, `${seed} ${index}`);
}
