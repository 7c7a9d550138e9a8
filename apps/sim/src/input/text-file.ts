import { isUtf8 } from 'node:buffer';
import { closeSync, openSync, readSync } from 'node:fs';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { note } from '../system/terminal';
import { causeOf, UserError } from '../system/user-error';
import { whole } from './numbers';

/** Reads at most `limit` bytes, even from a pipe, which has no size to check beforehand. */
export function readBytes(path: string, limit: number): Buffer {
  const tooLarge = new UserError(`${path} is too large: the limit is ${whole(limit)} bytes.`);
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const buffer = Buffer.allocUnsafe(limit + 1);
    let length = 0;
    for (;;) {
      const read = readSync(file, buffer, length, buffer.length - length, null);
      if (read === 0) return buffer.subarray(0, length);
      length += read;
      if (length > limit) throw tooLarge;
    }
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`cannot read ${path}: ${causeOf(error)}.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** JSON opens with an ASCII character, so UTF-16 shows in a zero byte even without a BOM. */
function unmarkedEncoding(bytes: Buffer): string {
  return ['utf-16be', 'utf-16le'][bytes.indexOf(0)] ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

/** Reads UTF-8, UTF-16 or Windows-1252, and says so when a letter may have come out wrong. */
export function readTextFile(path: string, limit: number): string {
  const bytes = readBytes(path, limit);
  const encoding = getBOMEncoding(bytes) ?? unmarkedEncoding(bytes);
  if (encoding === 'windows-1252') note(`${path} is not UTF-8, so it is read as Windows-1252.`);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new UserError(`${path} is not valid ${encoding.toUpperCase()}. Save it again as UTF-8.`);
  }
}
