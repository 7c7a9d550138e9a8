import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { causeOf, UserError } from '../system/user-error';

function tooLarge(path: string, limit: number): UserError {
  return new UserError(
    `${path} is too large: the limit is ${limit.toLocaleString('en-US')} bytes.`,
  );
}

/** Reads at most `limit` bytes, even from a pipe, which has no size to check beforehand. */
export function readBytes(path: string, limit: number): Buffer {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    if (fstatSync(file).size > limit) throw tooLarge(path, limit);
    const buffer = Buffer.allocUnsafe(limit + 1);
    let length = 0;
    for (;;) {
      const read = readSync(file, buffer, length, buffer.length - length, null);
      if (read === 0) return buffer.subarray(0, length);
      length += read;
      if (length > limit) throw tooLarge(path, limit);
    }
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`cannot read ${path}: ${causeOf(error)}.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** JSON opens with an ASCII character, so UTF-16 shows in a zero byte even without a BOM. */
function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

/** Reads UTF-8 or UTF-16, with or without a BOM, and falls back on Windows-1252. */
export function readTextFile(path: string, limit: number): string {
  const bytes = readBytes(path, limit);
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
