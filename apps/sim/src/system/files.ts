import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { causeOf, UserError } from './user-error';

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

/** Fails before a long run, and not after it, when its result would have nowhere to go. */
export function checkWritable(path: string, kind: 'file' | 'folder' = 'file'): void {
  try {
    if (path.trim() === '') throw new Error('the name is empty');
    const target = resolve(path);
    const existing = nearestExisting(target);
    const needsFolder = kind === 'folder' || existing !== target;
    if (statSync(existing).isDirectory() !== needsFolder) {
      throw new Error(needsFolder ? `${existing} is not a folder` : 'it is a folder');
    }
    accessSync(existing, constants.W_OK);
  } catch (error) {
    throw new UserError(`cannot write ${path}: ${causeOf(error)}.`);
  }
}

/** Replaces a file in one step, so that a crash leaves either the old content or the new. */
export function writeWhole(path: string, content: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    // Renaming over a device or a pipe, such as /dev/stdout, would remove it.
    if (existsSync(path) && !statSync(path).isFile()) writeFileSync(path, content);
    else writeFileAtomic.sync(path, content);
  } catch (error) {
    throw new UserError(`cannot write ${path}: ${causeOf(error)}.`);
  }
}

export const jsonText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
