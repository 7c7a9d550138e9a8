import { parseArgs } from 'node:util';

/** Fixed, because a browser keeps saves and statistics apart for each port. */
const DEFAULT_PORT = 4173;
const HIGHEST_PORT = 65_535;

export const HELP = `Usage: liars-dice [--port N]

Serves Liar's Dice to this computer alone. Open the address that it prints.

Options:
  -p, --port N   the port to use (default ${DEFAULT_PORT}; 0 picks a free one)
  -v, --version  print the version
  -h, --help     print this help`;

export type Command = { kind: 'help' } | { kind: 'version' } | { kind: 'serve'; port: number };

function parsePort(text: string | undefined): number {
  if (text && /^\d+$/.test(text.trim()) && Number(text) <= HIGHEST_PORT) return Number(text);
  const given = text ? `got ${JSON.stringify(text)}` : 'none was given';
  throw new Error(`--port needs a whole number from 0 to ${HIGHEST_PORT}, but ${given}.`);
}

/** Throws an error whose message is fit to show. */
export function parseCommand(args: string[]): Command {
  // Some package managers pass on the "--" that separates their arguments from ours.
  const given = args.filter((arg) => arg !== '--');
  const { tokens } = parseArgs({
    args: given,
    strict: false,
    tokens: true,
    options: {
      port: { type: 'string', short: 'p' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  let port = DEFAULT_PORT;
  for (const token of tokens) {
    if (token.kind === 'option-terminator') continue;
    const name = token.kind === 'option' ? token.name : undefined;
    if (name === 'help' || name === 'version') return { kind: name };
    if (name !== 'port') {
      const typed = JSON.stringify(given[token.index]);
      throw new Error(`Unknown argument ${typed}. Usage: liars-dice [--port N]`);
    }
    port = parsePort(token.value);
  }
  return { kind: 'serve', port };
}
