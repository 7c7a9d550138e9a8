import { fileURLToPath } from 'node:url';
import base from '../../tsconfig.base.json' with { type: 'json' };

/** Points Vite and Vitest at the libraries' source, so that an edit needs no rebuild. */
export const sourceAlias: { find: RegExp; replacement: string }[] = Object.entries(
  base.compilerOptions.paths,
).map(([name, [path = '']]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(`../../${path}`, import.meta.url)),
}));
