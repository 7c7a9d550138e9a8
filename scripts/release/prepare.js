// Makes the root package installable from git, where npm runs `prepare` and packs what it leaves.
import { cpSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { install, LIBRARIES, ROOT, run } from '../workspace/workspace.js';

/**
 * The root package holds all three libraries, so there they are imported by its name.
 * @param {string} folder
 * @returns {void}
 */
function renameImportsIn(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(folder, entry.name);
    const text = readFileSync(path, 'utf8');
    const renamed = text.replace(/((?:from|import|require)\s*\(?["'])@(liars-dice\/)/g, '$1$2');
    if (renamed !== text) writeFileSync(path, renamed);
  }
}

/** @returns {boolean} Whether this is the clone that npm made to install from, and nobody's work. */
function isInNpmCache() {
  const cache = process.env.npm_config_cache;
  return cache !== undefined && ROOT.startsWith(join(realpathSync(cache), '_cacache', sep));
}

const byNpm = process.env.npm_config_user_agent?.startsWith('npm/');
if (byNpm && !process.env.LIARS_DICE_BOOTSTRAP) {
  install();
  run('turbo', ['run', 'build', '--output-logs=errors-only'], { aside: true });
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  for (const library of LIBRARIES) {
    const folder = join(ROOT, 'dist', library);
    cpSync(join(ROOT, 'packages', library, 'dist'), folder, { recursive: true });
    renameImportsIn(folder);
  }
  if (isInNpmCache()) {
    const manuals = ['docs', 'apps/sim/examples', ...LIBRARIES.map((name) => `packages/${name}`)];
    for (const folder of manuals) renameImportsIn(join(ROOT, folder));
  }
}
