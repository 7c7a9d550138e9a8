import { personaAgent, SCORER_VERSION, TIERS, type TierName } from '@liars-dice/ai';
import { BASELINES, drawMove } from '@liars-dice/ai/lab';
import { type Agent, createHost, playMatch } from '@liars-dice/projection';
import { type MatchRecord, RULE_SET_NAMES, type RuleSetName } from '@liars-dice/rules';

export type Player = TierName | 'random';

/** Plays a whole match. Seat 0 is the one under review, so the record does not say who it was. */
export async function recordedMatch(
  rules: RuleSetName,
  players: readonly Player[],
  seed: string,
): Promise<MatchRecord> {
  const host = createHost({ rules, players: players.length, seed });
  const agentOf = (player: Player): Agent =>
    player === 'random'
      ? { move: (view, random) => drawMove(BASELINES.random(view), random) }
      : personaAgent(TIERS[player]);
  const end = await playMatch(host, players.map(agentOf));
  if (!end.ok) throw new Error(end.error.message);
  const seats = players.map((name, seat) =>
    seat === 0 || name === 'random' ? { name } : { name, persona: TIERS[name] },
  );
  return host.record({ seats, scorer: SCORER_VERSION });
}

/** Matches that go round every rule set at each of `sizes`. */
export function series(
  seed: string,
  matches: number,
  sizes: readonly number[],
  reviewed: Player,
  rivals: Player,
): Promise<MatchRecord[]> {
  const matchAt = (_: unknown, index: number): Promise<MatchRecord> => {
    const rules = RULE_SET_NAMES[index % RULE_SET_NAMES.length] ?? 'classic';
    const size = sizes[Math.floor(index / RULE_SET_NAMES.length) % sizes.length] ?? 2;
    const players = [reviewed, ...new Array<Player>(size - 1).fill(rivals)];
    return recordedMatch(rules, players, `${seed} ${index}`);
  };
  return Promise.all(Array.from({ length: matches }, matchAt));
}
