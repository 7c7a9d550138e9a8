import * as v from 'valibot';
import { settings, settingsSchema } from '../settings/settings';

/** Something that an export carries beside the record, under a key of its own. */
export interface Part {
  read(): unknown;
  /** Checks a file's value. What it returns takes the value in, and says if that changed anything. */
  check(value: unknown): (() => boolean) | v.BaseIssue<unknown>;
}

function part<T>(
  schema: v.GenericSchema<unknown, T>,
  read: () => T,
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

/** A new part needs a line here and its words in copy/stats.ts. A file may lack any of them. */
export const PARTS = {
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
