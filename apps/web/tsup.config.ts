import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { cli: 'cli/main.ts' },
  tsconfig: 'tsconfig.node.json',
  format: 'esm',
  target: 'node20',
  noExternal: [/.*/],
  banner: { js: '#!/usr/bin/env node' },
});
