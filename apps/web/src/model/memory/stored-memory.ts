import * as v from 'valibot';
import { storedSignal } from '../../platform/storage/stored-signal';
import { opaqueSchema } from '../match/match-options';

const storedSchema = v.object({
  version: v.literal(1),
  /** Only the bots' own code can check it: see remembering.ts. */
  memory: v.optional(opaqueSchema),
  /** The ids of matches that have begun and are yet to be added, so that none is added twice. */
  watching: v.array(v.string()),
});

const FORGOTTEN: v.InferOutput<typeof storedSchema> = { version: 1, watching: [] };

/** What the bots remember of this device's player. */
export const storedMemory = storedSignal('memory', storedSchema, FORGOTTEN);

/** A match in progress plays on as it began, but is not added afterwards. */
export function forgetPlayer(): void {
  storedMemory.value = { ...FORGOTTEN };
}
