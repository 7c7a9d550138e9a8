// `npm run mutation`: Stryker on a copy of rules and projection. A second run retries only what
// changed. Arguments go to `stryker run`.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installOnDemand } from './on-demand.js';
import { ROOT, run } from './workspace.js';

const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const folder = installOnDemand('mutation', {
  '@stryker-mutator/core': '9.6.1',
  '@stryker-mutator/vitest-runner': '9.6.1',
  'fast-check': devDependencies['fast-check'],
  vitest: devDependencies.vitest,
});

rmSync(join(folder, 'packages'), { recursive: true, force: true });
for (const part of [
  'rules/test',
  'rules/src',
  'rules/fixtures',
  'projection/src',
  'projection/fixtures',
]) {
  cpSync(join(ROOT, 'packages', part), join(folder, 'packages', part), { recursive: true });
}
writeFileSync(
  join(folder, 'vitest.config.js'),
  `export default {
    resolve: { alias: { '@liars-dice/rules': import.meta.dirname + '/packages/rules/src/index.ts' } },
    test: { isolate: false, testTimeout: 120000 },
  };`,
);
writeFileSync(
  join(folder, 'stryker.config.json'),
  JSON.stringify({
    testRunner: 'vitest',
    mutate: ['packages/*/src/*.ts', '!**/*.test.ts'],
    concurrency: 1,
    incremental: true,
    // Generous, so that a busy machine cannot pass a survivor off as a hang.
    timeoutMS: 30_000,
    reporters: ['progress-append-only', 'clear-text', 'html', 'json'],
    clearTextReporter: { reportTests: false, logTests: false },
    thresholds: { break: 90 },
  }),
);
// A tenth of the random cases: far quicker, and it can only lower the score.
run('npx', ['stryker', 'run', ...process.argv.slice(2)], {
  cwd: folder,
  env: { PROPERTY_SCALE: '0.1' },
});
