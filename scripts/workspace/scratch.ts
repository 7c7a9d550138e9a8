import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Gives `work` a new folder outside the checkout that holds `files`, and removes it afterwards. */
export async function inScratchFolder<Result>(
  files: Readonly<Record<string, string>>,
  work: (folder: string) => Result | Promise<Result>,
): Promise<Result> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'liars-dice-')));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  // A failed tool ends the process without unwinding.
  process.once('exit', remove);
  try {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    return await work(folder);
  } finally {
    process.off('exit', remove);
    remove();
  }
}
