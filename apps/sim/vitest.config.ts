import { defineConfig } from 'vitest/config';
import { sourceAlias } from '../../scripts/source-alias';

export default defineConfig({
  resolve: { alias: sourceAlias },
  test: { testTimeout: 120_000, globalSetup: 'test/build.ts' },
});
