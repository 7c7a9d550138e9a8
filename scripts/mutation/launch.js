// `npm run mutation`: Stryker on a copy of rules and projection. Arguments go to `stryker run`.
// Vitest would load every test file again for each mutant, so here the same tests run on Mocha.
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { installOnDemand } from '../workspace/on-demand.js';
import { install, ROOT, run } from '../workspace/workspace.js';

install();
const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const folder = installOnDemand('mutation', {
  '@stryker-mutator/core': '9.6.1',
  '@stryker-mutator/mocha-runner': '9.6.1',
  expect: '29.7.0',
  'fast-check': devDependencies['fast-check'],
  mocha: '10.8.2',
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
cpSync(join(ROOT, 'scripts', 'mutation', 'sandbox'), folder, { recursive: true });
// A tenth of the random cases and none of the slow tests, which can only lower the score.
run('npx', ['stryker', 'run', ...process.argv.slice(2)], {
  cwd: folder,
  env: { PROPERTY_SCALE: '0.1' },
});
