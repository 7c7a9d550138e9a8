import { parseMemory } from '@liars-dice/ai';
import * as v from 'valibot';
import { NEWER_RELEASE } from '../match/rules';
import { adoptMemory, readableMemory } from '../memory/remembering';
import { storedMemory } from '../memory/stored-memory';
import { settings, settingsSchema } from '../settings/settings';

/** Something that an export carries beside the record, under a key of its own. */
export interface Part {
  read(): unknown;
  /** Checks a file's value. What it returns takes the value in, and says if that changed anything. */
  check(value: unknown): (() => boolean) | v.BaseIssue<unknown>;
}

function part<T>(
  schema: v.GenericSchema<unknown, T>,
  read: () => unknown,
  takeIn: (value: T) => void,
): Part {
  return {
    read,
    check(value) {
      const parsed = v.safeParse(schema, value, { abortEarly: true });
      if (!parsed.success) return parsed.issues[0];
      return () => {
        const before = JSON.stringify(read());
        takeIn(parsed.output);
        return JSON.stringify(read()) !== before;
      };
    },
  };
}

const memorySchema = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const parsed = parseMemory(dataset.value);
    if (parsed.ok) return parsed.memory;
    const { code, message } = parsed.error;
    addIssue({ message: code === 'memory-newer-version' ? NEWER_RELEASE : message });
    return NEVER;
  }),
);

/** A new part needs a line here and its words in copy/stats.ts. A file may lack any of them. */
export const PARTS = {
  memory: part(memorySchema, () => readableMemory(storedMemory.value.memory), adoptMemory),
  settings: part(
    settingsSchema,
    () => settings.value,
    (value) => {
      settings.value = value;
    },
  ),
};

export type PartName = keyof typeof PARTS;
export const PART_NAMES = Object.keys(PARTS) as PartName[];
