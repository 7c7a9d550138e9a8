import { decide, type Persona, TIERS } from '@liars-dice/ai';
import { type Agent, createHost, playMatch, type SeatView } from '@liars-dice/projection';
import { type RuleSetName, seededRandom } from '@liars-dice/rules';

const MATCHES = 100;
const REPEATS = 10;
/** So that easy's share of each repeat is long enough to time. */
const EASY_PASSES = 8;

async function sampleViews(rules: RuleSetName, seed: string): Promise<SeatView[]> {
  const views: SeatView[] = [];
  const watched: Agent = {
    move(view, random) {
      views.push(view);
      return decide(view, TIERS.medium, random);
    },
  };
  for (let match = 0; match < MATCHES; match++) {
    await playMatch(createHost({ rules, players: 2, seed: `${seed}/${match}` }), [
      watched,
      watched,
    ]);
  }
  return views;
}

/** The time of a hard decision over an easy one's on the same heads-up views, once for each repeat. */
export async function decisionCost({
  rules,
  seed,
}: {
  rules: RuleSetName;
  seed: string;
}): Promise<number[]> {
  const views = await sampleViews(rules, seed);
  const random = seededRandom(seed);
  const time = (persona: Persona, passes: number): number => {
    const start = performance.now();
    for (let pass = 0; pass < passes; pass++)
      for (const view of views) decide(view, persona, random);
    return (performance.now() - start) / passes;
  };
  const ratio = (): number => time(TIERS.hard, 1) / time(TIERS.easy, EASY_PASSES);
  // The first repeats only warm the compiler up.
  return Array.from({ length: 2 + REPEATS }, ratio).slice(2);
}
