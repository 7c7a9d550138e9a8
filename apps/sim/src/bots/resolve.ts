import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { type Persona, parsePersona } from '@liars-dice/ai';
import { readJsonFile } from '../input/json-file';
import { withValidKeys } from '../input/keys';
import { findName } from '../input/names';
import { decimal, unquoted } from '../input/numbers';
import { looksLikePath } from '../input/rules';
import { readBytes } from '../input/text-file';
import { note } from '../system/terminal';
import { UserError } from '../system/user-error';
import { BUILT_IN_NAMES, builtInBot, EVEN_MONEY_PERSONA } from './built-in';
import { CONSTANT_NAMES, checkConstant, constantNamed } from './constants';
import { probe } from './probe';
import { type BotSpec, isOutside, type OutsideOptions, type PersonaBot } from './spec';

const MAX_PERSONA_BYTES = 1_000_000;
const MAX_MODULE_BYTES = 64_000_000;
const PERSONA_KEYS = ['version', 'name', ...CONSTANT_NAMES, 'scorer'];

function readPersona(path: string): Persona {
  const fields = readJsonFile(path, MAX_PERSONA_BYTES);
  if (typeof fields.format === 'string') {
    throw new UserError(
      `${path} is not a persona. "liars-sim bots medium" prints one to start from.`,
    );
  }
  // A newer version's keys are not mistakes, and the parser says that it is newer.
  const isNewer = typeof fields.version === 'number' && fields.version > 1;
  const persona = isNewer ? { ...fields } : withValidKeys(path, fields, PERSONA_KEYS);
  for (const key of ['version', ...CONSTANT_NAMES]) persona[key] = unquoted(persona[key]);
  const parsed = parsePersona(persona);
  if (!parsed.ok) throw new UserError(`${path}: ${parsed.error.message}`);
  return parsed.persona;
}

function fileBot(path: string): BotSpec {
  if (/\.[cm]?js$/i.test(path)) {
    const sha256 = createHash('sha256').update(readBytes(path, MAX_MODULE_BYTES)).digest('hex');
    return { name: basename(path), kind: 'module', path: resolve(path), sha256 };
  }
  if (/\.(py|rb|sh|pl|exe|jar|[cm]?ts)$/i.test(path)) {
    throw new UserError(
      `${path} is not a persona or a JavaScript module. Give the command that runs it, as in "cmd:python3 bot.py".`,
    );
  }
  const persona = readPersona(path);
  return { name: persona.name, kind: 'persona', persona };
}

function asPersona(bot: BotSpec): PersonaBot {
  if (bot.kind === 'persona') return bot;
  if (bot.kind === 'baseline' && bot.baseline === 'even-money') {
    note('even-money has no constants, so a persona that plays like it stands in.');
    return { name: EVEN_MONEY_PERSONA.name, kind: 'persona', persona: EVEN_MONEY_PERSONA };
  }
  throw new UserError(`${bot.name} has no constants. Name a tier, a character or a persona file.`);
}

function withChanges(bot: PersonaBot, changes: string): PersonaBot {
  const entries = changes.split(',').map((change) => {
    const [typedName = '', ...typedValue] = change.split('=');
    if (typedValue.length !== 1) {
      throw new UserError(`write each change as name=0.25, with commas between, not "${changes}".`);
    }
    const name = constantNamed(typedName);
    return [name, checkConstant(bot.name, name, decimal(name)(typedValue.join('')))] as const;
  });
  const name = `${bot.name}@${entries.map((entry) => entry.join('=')).join(',')}`;
  return { ...bot, name, persona: { ...bot.persona, ...Object.fromEntries(entries) } };
}

/** What a BOT argument names. Nothing is started yet. */
export function parseBot(typed: string): BotSpec {
  if (/^cmd:/i.test(typed)) {
    const command = typed.slice('cmd:'.length).trim();
    if (command === '') throw new UserError('cmd: needs a command, as in "cmd:python3 bot.py".');
    return { name: `cmd:${command}`, kind: 'command', command };
  }
  if (findName(typed, BUILT_IN_NAMES)) return builtInBot(typed);
  if (existsSync(typed) && !statSync(typed).isDirectory()) return fileBot(typed);
  const [, base, changes] = /^(.+)@([^@]*=[^@]*)$/.exec(typed) ?? [];
  if (base && changes) return withChanges(asPersona(parseBot(base)), changes);
  return looksLikePath(typed) ? fileBot(typed) : builtInBot(typed);
}

export const resolvePersonaBot = (typed: string): PersonaBot => asPersona(parseBot(typed));

/** Like `parseBot`, and also checks that an outside bot starts. */
export async function resolveBot(typed: string, options: OutsideOptions): Promise<BotSpec> {
  const bot = parseBot(typed);
  if (isOutside(bot)) await probe(bot, options);
  return bot;
}

/** Several bots, numbered where two share a name. */
export async function resolveBots(
  typed: readonly string[],
  options: OutsideOptions,
): Promise<BotSpec[]> {
  const bots: BotSpec[] = [];
  for (const each of typed) {
    const bot = await resolveBot(each, options);
    let { name } = bot;
    for (let copy = 2; bots.some((other) => other.name === name); copy++)
      name = `${bot.name} (${copy})`;
    bots.push({ ...bot, name });
  }
  return bots;
}
