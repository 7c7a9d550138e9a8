import { type Persona, personaAgent, SCORER_VERSION, TIERS } from '@liars-dice/ai';
import { BASELINES, drawMove, playDeals } from '@liars-dice/ai/lab';
import type { Played } from '@liars-dice/ai/review';
import type { Agent } from '@liars-dice/projection';
import { RULE_SET_NAMES, type RuleSetName } from '@liars-dice/rules';

export const BALANCED: Persona = { ...TIERS.hard, grudge: 0 };

export type Player = Persona | keyof typeof BASELINES;

function agentOf(player: Player): Agent {
  if (typeof player !== 'string') return personaAgent(player);
  return { move: (view, random) => drawMove(BASELINES[player](view), random) };
}

export interface Plan {
  readonly rules: RuleSetName;
  readonly seed: string;
  readonly deals: number;
  /** The numbers of seats, which the deals go round. */
  readonly sizes: readonly number[];
  readonly reviewed: Player;
  readonly rivals: Persona;
}

/** By deal, a match with the reviewed player in each seat. The records do not say who that was. */
export async function recordDeals(plan: Plan): Promise<Played[][]> {
  const { rules, sizes, reviewed, rivals } = plan;
  const deals: Played[][] = [];
  for (let deal = 0; deal < plan.deals; deal++) {
    const matches: Played[] = [];
    await playDeals({
      rules,
      seed: `${plan.seed} ${rules} ${deal % sizes.length}`,
      bots: [() => agentOf(reviewed), () => agentOf(rivals)],
      players: sizes[deal % sizes.length] ?? 2,
      deals: 1,
      firstDeal: Math.floor(deal / sizes.length),
      onMatch({ host, bots, failures }) {
        if (failures.length > 0) throw new Error(`A bot failed: ${JSON.stringify(failures)}`);
        const seats = bots.map((bot) =>
          bot === 0 ? { name: 'reviewed' } : { name: rivals.name, persona: rivals },
        );
        const record = host.record({ seats, scorer: SCORER_VERSION });
        matches.push({ record, seat: bots.indexOf(0) });
      },
    });
    deals.push(matches);
  }
  return deals;
}

/** Measures each mode in turn, so that only one mode's records are held at a time. */
export async function byMode<Result>(
  measure: (rules: RuleSetName) => Promise<Result>,
): Promise<{ rules: RuleSetName; result: Result }[]> {
  const results: { rules: RuleSetName; result: Result }[] = [];
  for (const rules of RULE_SET_NAMES) results.push({ rules, result: await measure(rules) });
  return results;
}
