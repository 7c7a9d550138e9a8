import { defineConfig } from 'vitest/config';
import { sourceAlias } from '../../scripts/build/source-alias.ts';

export default defineConfig({
  resolve: { alias: sourceAlias },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  test: { include: ['{src,cli,tools}/**/*.test.{ts,tsx}'], testTimeout: 120_000 },
});
