import { pathToFileURL } from 'node:url';
import { drawMove, type Policy } from '@liars-dice/ai/lab';
import { project, type SeatView } from '@liars-dice/projection';
import { type Bid, legalBids, resolveMove, seededRandom } from '@liars-dice/rules';
import * as v from 'valibot';
import { excerpt, moveIn } from './protocol';

const PROBABILITY_TOLERANCE = 1e-6;

const Choices = v.array(
  v.object({ action: v.unknown(), probability: v.pipe(v.number(), v.minValue(0)) }),
);

export interface Turn {
  readonly view: SeatView;
  readonly legalBids: readonly Bid[];
  readonly random: number;
}

export interface ModuleBot {
  readonly policy: Policy | undefined;
  decide(turn: Turn): unknown;
}

type Export = (...inputs: unknown[]) => unknown;

function method(owner: unknown, name: string): Export | undefined {
  const value: unknown = Object(owner)[name];
  return typeof value === 'function' ? value.bind(owner) : undefined;
}

/** A wrong policy would give a wrong figure with no sign of it, so every answer is checked. */
function checkedPolicy(offered: Export): Policy {
  return (view) => {
    const { table, seat, hand } = view;
    // Projecting again gives the module a copy, so it cannot disturb the reader's own tables.
    const hands = table.lives.map((_, other) => (other === seat ? hand : []));
    const answer = offered(project({ table, hands }, seat), legalBids(table));
    if (!v.is(Choices, answer)) {
      throw new Error(`policy must return [{action, probability}], not ${excerpt(answer)}`);
    }
    const total = answer.reduce((sum, { probability }) => sum + probability, 0);
    if (Math.abs(total - 1) > PROBABILITY_TOLERANCE) {
      throw new Error(`policy's probabilities sum to ${total}, not 1`);
    }
    return answer.flatMap(({ action, probability }) => {
      if (probability === 0) return [];
      const move = moveIn(action, seat);
      if (!resolveMove(table, move).ok)
        throw new Error(`policy offers the illegal move ${excerpt(move)}`);
      return [{ action: move, probability }];
    });
  };
}

export async function loadModuleBot(path: string): Promise<ModuleBot> {
  const loaded: { readonly default?: unknown } = await import(pathToFileURL(path).href);
  const find = (name: string): Export | undefined =>
    method(loaded, name) ?? method(loaded.default, name);
  const decide = find('decide') ?? method(loaded, 'default');
  const offered = find('policy');
  const policy = offered && checkedPolicy(offered);
  if (!decide && !policy) throw new Error('the module must export decide or policy');
  return {
    policy,
    decide({ view, legalBids, random }) {
      const draws = seededRandom(String(random));
      return decide ? decide(view, draws, legalBids) : policy && drawMove(policy(view), draws);
    },
  };
}
