// `npm run check:install`: the two installs that need no registry of ours, tarballs and git's HEAD.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { LIBRARIES, ROOT, run } from '../workspace/workspace.js';
import { FIVE_PACKAGES, ROOT_PACKAGE, tryInstall } from './try-install';
import { terminalIn } from './user';

const tarballs = terminalIn(ROOT)('npm', 'run', '--silent', 'pack').trimEnd().split('\n');
for (const library of LIBRARIES) {
  const tarball = tarballs.find((path) => path.includes(`liars-dice-${library}-`));
  assert(tarball, `@liars-dice/${library} was not packed.`);
  run('publint', ['run', tarball, '--strict']);
  run('attw', [tarball, '--no-definitely-typed', '--format', 'table-flipped']);
}
await tryInstall(FIVE_PACKAGES, tarballs);
await tryInstall(ROOT_PACKAGE, ['--allow-git=all', `git+${pathToFileURL(join(ROOT, '.')).href}`]);
