import { pathToFileURL } from 'node:url';
import { drawMove, type Policy } from '@liars-dice/ai/lab';
import { project, type SeatView } from '@liars-dice/projection';
import {
  legalBids,
  legalMoves,
  type Move,
  resolveMove,
  seededRandom,
  type Table,
} from '@liars-dice/rules';
import * as v from 'valibot';
import type { Values } from './constants';
import { excerpt, moveIn } from './protocol';

const PROBABILITY_TOLERANCE = 1e-6;

const Choices = v.array(
  v.object({ action: v.unknown(), probability: v.pipe(v.number(), v.minValue(0)) }),
);

const LISTENERS = {
  matchStart: 'onMatchStart',
  reveal: 'onReveal',
  matchEnd: 'onMatchEnd',
  goodbye: 'onGoodbye',
};

export interface News {
  readonly type: keyof typeof LISTENERS;
  readonly constants?: Values;
}

export interface ModuleBot {
  /** As the module declared them, unchecked. */
  readonly constants: unknown;
  readonly policy: Policy | undefined;
  use(values: Values): void;
  decide(view: SeatView, random: number): unknown;
  hear(news: News): unknown;
}

/** The last argument of `decide` and `policy`. */
interface Extras {
  readonly constants: Values;
  readonly legalMoves: Move[];
}

type Export = (...inputs: unknown[]) => unknown;

function method(owner: unknown, name: string): Export | undefined {
  const value: unknown = Object(owner)[name];
  return typeof value === 'function' ? value.bind(owner) : undefined;
}

/** A wrong policy would give a wrong figure with no sign of it, so every answer is checked. */
function checkedPolicy(offered: Export, extrasAt: (table: Table) => Extras): Policy {
  return (view) => {
    const { table, seat, hand } = view;
    // Projecting again gives the module a copy, so it cannot disturb the reader's own tables.
    const hands = table.lives.map((_, other) => (other === seat ? hand : []));
    const answer = offered(project({ table, hands }, seat), legalBids(table), extrasAt(table));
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

/** `undefined` for a module that exports no way to play. */
export async function loadModuleBot(path: string): Promise<ModuleBot | undefined> {
  const loaded: Readonly<Record<string, unknown>> = await import(pathToFileURL(path).href);
  const find = (name: string): Export | undefined =>
    method(loaded, name) ?? method(loaded.default, name);
  let constants: Values = {};
  const extrasAt = (table: Table): Extras => ({
    constants,
    get legalMoves() {
      return legalMoves(table);
    },
  });
  const decide = find('decide') ?? method(loaded, 'default');
  const offered = find('policy');
  const policy = offered && checkedPolicy(offered, extrasAt);
  if (!decide && !policy) return undefined;
  return {
    constants: loaded.constants ?? Object(loaded.default).constants,
    policy,
    use(values) {
      constants = values;
    },
    decide(view, random) {
      const draws = seededRandom(String(random));
      if (decide) return decide(view, draws, legalBids(view.table), extrasAt(view.table));
      return policy && drawMove(policy(view), draws);
    },
    hear(news) {
      constants = news.constants ?? constants;
      return find(LISTENERS[news.type])?.(news);
    },
  };
}
