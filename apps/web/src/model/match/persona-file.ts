import { parsePersona } from '@liars-dice/ai';
import { readTextFile } from '../../platform/text-file';
import { FILE_BOT_NAME } from './default-names';
import type { FileSeat } from './match-options';
import { fittedName } from './player-names';

const FILE_LIMIT = 5_000_000;
/** Without its spaces. Five of these must fit in the set-up, in a save and in the record at once. */
export const PERSONA_LIMIT_KB = 250;

export type PersonaProblem =
  | {
      readonly code:
        | 'too-large'
        | 'unreadable'
        | 'empty'
        | 'not-json'
        | 'not-a-persona'
        | 'newer-version';
    }
  | { readonly code: 'invalid'; readonly cause: string };

export type PersonaFileResult =
  | {
      readonly ok: true;
      readonly seat: FileSeat & { readonly name: string };
      readonly isGuess: boolean;
    }
  | { readonly ok: false; readonly problem: PersonaProblem };

const refuse = (problem: PersonaProblem): PersonaFileResult => ({ ok: false, problem });

export async function readPersonaFile(file: Blob): Promise<PersonaFileResult> {
  if (file.size > FILE_LIMIT) return refuse({ code: 'too-large' });
  const read = await readTextFile(file).catch(() => undefined);
  if (!read) return refuse({ code: 'unreadable' });
  const text = read.text.trim();
  if (text === '') return refuse({ code: 'empty' });
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return refuse({ code: text.startsWith('{') ? 'not-json' : 'not-a-persona' });
  }
  // Every other file of this project names its format.
  if (!text.startsWith('{') || 'format' in Object(value)) return refuse({ code: 'not-a-persona' });
  const parsed = parsePersona(value);
  if (!parsed.ok) {
    const { code, message } = parsed.error;
    return refuse(
      code === 'persona-newer-version'
        ? { code: 'newer-version' }
        : { code: 'invalid', cause: message },
    );
  }
  const { persona } = parsed;
  if (JSON.stringify(persona).length > PERSONA_LIMIT_KB * 1000)
    return refuse({ code: 'too-large' });
  const name = fittedName(persona.name) ?? FILE_BOT_NAME;
  return { ok: true, seat: { kind: 'persona', name, persona }, isGuess: read.isGuess };
}
