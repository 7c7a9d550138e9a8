import type { Options } from 'tsup';

/** How each library ships: ESM and CommonJS, each with its own types, for any ES2023 runtime. */
export function libraryBuild(entry: Record<string, string> = { index: 'src/index.ts' }): Options {
  return {
    entry,
    format: ['esm', 'cjs'],
    platform: 'neutral',
    target: 'es2022',
    dts: true,
    clean: true,
  };
}
