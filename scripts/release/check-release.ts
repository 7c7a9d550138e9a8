// `npm run check:release`: runs the documented release on a clone of HEAD, against a registry on
// loopback, then installs from that registry and uses each package.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScratchFolder } from '../workspace/scratch';
import { LIBRARIES, ROOT } from '../workspace/workspace.js';
import { assertPublishesTo, publisherEnvironment, withRegistry } from './registry';
import { FIVE_PACKAGES, PACKAGES, tryInstall } from './try-install';
import { type Terminal, terminalIn, USER_ENV } from './user';

const VERSION = 'npm run changeset -- version';
const COMMIT = 'git add --all && git commit -m "Set the version"';
const PUBLISH = 'npm run release';

const FOLDERS = [...LIBRARIES.map((library) => `packages/${library}`), 'apps/sim', 'apps/web'];

function follow(step: string, terminal: Terminal): void {
  console.log(step);
  process.stderr.write(terminal('sh', '-c', step));
}

/** Clones HEAD as main, with a change to release even if the last release has used them all. */
function cloneWithAChange(clone: string, terminal: Terminal): void {
  terminalIn(ROOT)('git', 'init', '--quiet', '--initial-branch=main', clone);
  terminal('git', 'pull', '--quiet', '--update-shallow', ROOT, 'HEAD');
  terminal('git', 'config', 'user.name', 'Rehearsal');
  terminal('git', 'config', 'user.email', 'rehearsal@example.invalid');
  const change = "---\n'@liars-dice/rules': patch\n---\n\nA rehearsal.\n";
  writeFileSync(join(clone, '.changeset', 'rehearsal.md'), change);
  terminal('git', 'add', '--all');
  terminal('git', 'commit', '--quiet', '--message=Describe a change');
}

const manual = readFileSync(join(ROOT, 'docs', 'development.md'), 'utf8');
assert(
  manual.includes(`\`\`\`sh\n${VERSION}\n${COMMIT}\n${PUBLISH}\n\`\`\``),
  'The steps of a release in docs/development.md are not the ones that this script runs.',
);

await inScratchFolder({}, async (folder) => {
  const clone = join(folder, 'clone');
  // The user's own git hooks and signing keys have no part in a rehearsal.
  const noGitSettings = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  const maintainer = terminalIn(clone, { ...USER_ENV, ...noGitSettings });
  cloneWithAChange(clone, maintainer);
  follow(VERSION, maintainer);
  follow(COMMIT, maintainer);

  const manifests = FOLDERS.map((part) =>
    JSON.parse(readFileSync(join(clone, part, 'package.json'), 'utf8')),
  );
  const own = manifests.map(({ name, publishConfig }) => {
    // Verdaccio would take a package without it, but npm keeps a scoped one private.
    assert.equal(publishConfig?.access, 'public', `${name} needs publishConfig.access.`);
    return publishConfig;
  });

  await withRegistry(folder, async (url) => {
    const publisher = terminalIn(clone, publisherEnvironment(folder, url));
    const pnpm = JSON.parse(publisher('node_modules/.bin/pnpm', 'config', 'list', '--json'));
    assertPublishesTo(url, pnpm, own);
    follow(PUBLISH, publisher);

    const released = PACKAGES.map((name) => `${name}@${manifests[0].version}`);
    await tryInstall(FIVE_PACKAGES, [`--@liars-dice:registry=${url}`, ...released]);
  });
});
