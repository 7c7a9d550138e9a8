import { defineConfig } from 'vitest/config';
import { sourceAlias } from '../../scripts/source-alias.ts';

export default defineConfig({
  resolve: { alias: sourceAlias },
  test: { testTimeout: 120_000, globalSetup: 'test/build.ts' },
});
