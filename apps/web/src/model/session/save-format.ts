import * as v from 'valibot';
import { matchOptionsSchema } from '../match/match-options';

const FORMAT = 'liars-dice-save';
const VERSION = 1;
const MOST_CHARACTERS = 2_000_000;
const LATEST_DATE = 8.64e15;

const headerSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

const saveSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  options: matchOptionsSchema,
  /** The host's snapshot, which only the host can check. */
  host: v.unknown(),
  finishedAt: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LATEST_DATE))),
});

export type Save = v.InferOutput<typeof saveSchema>;
export type SaveProblem = 'save-damaged' | 'save-newer-version';
export type SaveFailure = { readonly ok: false; readonly problem: SaveProblem };

/** `writer` differs between tabs, so that a tab can tell when another has taken the match over. */
export function formatSave(save: Save, writer: string): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, writer, ...save });
}

function parseJson(text: string): unknown {
  try {
    return text.length > MOST_CHARACTERS ? undefined : JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

/** Reads all of a save but the match inside it. It never throws. */
export function parseSave(text: string): { readonly ok: true; readonly save: Save } | SaveFailure {
  const value = parseJson(text);
  const version = v.is(headerSchema, value) ? value.version : 0;
  if (version > VERSION) return { ok: false, problem: 'save-newer-version' };
  const parsed = v.safeParse(saveSchema, value);
  return version === VERSION && parsed.success
    ? { ok: true, save: parsed.output }
    : { ok: false, problem: 'save-damaged' };
}
