import { type ParseError, parse, printParseErrorCode, visit } from 'jsonc-parser';
import { UserError } from '../system/user-error';
import { quote } from './names';
import { readTextFile } from './text-file';

const MAX_DEPTH = 32;
const SYNTAX = { allowTrailingComma: true };

export type JsonObject = Readonly<Record<string, unknown>>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** JSON parsers let the last of two equal keys win, which would hide an edit made to the first. */
function checkStructure(path: string, text: string): void {
  const open: Set<string>[] = [];
  const enter = (): void => {
    if (open.push(new Set()) > MAX_DEPTH) throw new UserError(`${path} is nested too deeply.`);
  };
  const leave = (): void => void open.pop();
  const onObjectProperty = (key: string, _offset: number, _length: number, line: number): void => {
    const keys = open.at(-1);
    if (keys?.has(key)) {
      throw new UserError(`${path}, line ${line + 1}: the key ${quote(key)} appears twice.`);
    }
    if (key === '__proto__')
      throw new UserError(`${path}, line ${line + 1}: unknown key "${key}".`);
    keys?.add(key);
  };
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty,
    },
    SYNTAX,
  );
}

function syntaxError(path: string, text: string, { error, offset, length }: ParseError): UserError {
  if (offset + length >= text.trimEnd().length && !/[}\]]\s*$/.test(text) && /^\s*\{/.test(text)) {
    return new UserError(`${path} stops before its JSON is complete. It may have been cut short.`);
  }
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  const problem = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const found = text.slice(offset, offset + Math.max(length, 1));
  const hint = /^(?!NaN|Infinity)['‘’“”a-z]/i.test(found)
    ? ' Keys and text need straight double quotes.'
    : '';
  return new UserError(`${path}, ${place}: not valid JSON (${problem} at ${quote(found)}).${hint}`);
}

/** Parses a file's JSON object, allowing comments and trailing commas. */
export function parseJsonText(path: string, text: string): JsonObject {
  if (text.trim() === '') throw new UserError(`${path} is empty.`);
  checkStructure(path, text);
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, SYNTAX);
  if (errors[0]) throw syntaxError(path, text, errors[0]);
  if (!isJsonObject(value)) throw new UserError(`${path} must hold one JSON object, in braces.`);
  return value;
}

/** Reads a JSON object as people save it, in any common encoding. */
export function readJsonFile(path: string, limit: number): JsonObject {
  return parseJsonText(path, readTextFile(path, limit));
}
