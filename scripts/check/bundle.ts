import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from '../workspace/workspace.js';

/** A folder from which all three built libraries resolve by their published names. */
export const CONSUMER: string = join(ROOT, 'apps', 'sim');

/** What a browser would download for `program`, on the built libraries. */
export function minifiedBundle(program: string): string {
  const { outputFiles } = buildSync({
    stdin: { contents: program, resolveDir: CONSUMER },
    // Without this, the workspace's paths would lead to the source.
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return outputFiles.map((file) => file.text).join('');
}
