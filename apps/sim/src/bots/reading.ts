import { explainReading, type ReaderTask } from '@liars-dice/ai/lab';
import { FACES } from '@liars-dice/rules';
import * as v from 'valibot';
import { listOf } from '../run/schemas';

/** A result lists no more than this, so no more are kept. */
export const LINES_KEPT = 6;

const Bid = { quantity: v.number(), face: v.picklist(FACES), wild: v.boolean() };

/** What the perfect reader found in one round, as it comes from a module's process or a checkpoint. */
export const Explanation = v.object({
  readerWins: v.number(),
  lines: listOf(
    v.object({
      opening: v.nullable(v.object(Bid)),
      move: v.variant('type', [
        v.object({ type: v.literal('bid'), ...Bid }),
        v.object({ type: v.picklist(['challenge', 'exact']) }),
      ]),
      chance: v.number(),
      readerWins: v.number(),
      cost: v.number(),
      held: listOf(v.number()),
      usuallyHeld: listOf(v.number()),
    }),
  ),
});
export type Explanation = v.InferOutput<typeof Explanation>;

export function explain(task: ReaderTask): Explanation {
  const { readerWins, lines } = explainReading(task);
  return v.parse(Explanation, { readerWins, lines: lines.slice(0, LINES_KEPT) });
}
