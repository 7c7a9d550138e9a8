import {
  LiarsDiceError,
  type Move,
  type ResolvedMove,
  resolveMove,
  type Table,
} from '@liars-dice/rules';
import { moveKey } from '../../position/position';
import { zeros } from '../../ranges/numbers';
import type { Range } from '../../ranges/range';
import type { Policy } from '../policy';

/** One of the bot's moves, with the chance that it holds each hand and gets this far. */
export interface Branch {
  readonly move: ResolvedMove;
  readonly reach: Range;
}

function resolved(table: Table, move: Move): ResolvedMove {
  const result = resolveMove(table, { ...move, seat: table.turn });
  if (result.ok) return result.move;
  const message = `The policy offers an illegal move. ${result.error.message}`;
  throw new LiarsDiceError('illegal-policy', message);
}

/** Splits `reach` among the moves that a policy makes. */
export function branchesOf(policy: Policy, table: Table, { space, weights }: Range): Branch[] {
  const branchFor = (move: ResolvedMove) => ({
    move,
    reach: { space, weights: zeros(weights.length) },
  });
  const whole = policy.forAllHands?.(table);
  const branches = new Map(whole?.moves.map((move, index) => [index, branchFor(move)]));
  const rows = [...branches.values()].map(({ reach }) => reach.weights);

  space.hands.forEach((dice, hand) => {
    const held = weights[hand] ?? 0;
    if (held === 0) return;
    if (whole) {
      const chances = whole.chances(hand);
      for (let index = 0; index < rows.length; index++) {
        const row = rows[index];
        if (row) row[hand] = held * (chances[index] ?? 0);
      }
      return;
    }
    for (const { action, probability } of policy({ seat: table.turn, hand: dice, table })) {
      // A bid that leaves `wild` to the rules must join the same bid spelled out.
      const move = resolved(table, action);
      const branch = branches.get(moveKey(move)) ?? branchFor(move);
      branches.set(moveKey(move), branch);
      branch.reach.weights[hand] = (branch.reach.weights[hand] ?? 0) + held * probability;
    }
  });
  return [...branches.values()].filter(({ reach }) => reach.weights.some((weight) => weight > 0));
}
