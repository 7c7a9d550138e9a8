// Makes the root package installable from git, where npm runs `prepare` and packs what it leaves.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { install, LIBRARIES, ROOT, run } from '../workspace/workspace.js';

/**
 * The root package holds all three libraries, so there they import each other by its name.
 * @param {string} library
 * @returns {void}
 */
function copyIntoRoot(library) {
  const folder = join(ROOT, 'dist', library);
  cpSync(join(ROOT, 'packages', library, 'dist'), folder, { recursive: true });
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    writeFileSync(
      path,
      readFileSync(path, 'utf8').replace(/(["'])@liars-dice\//g, '$1liars-dice/'),
    );
  }
}

const byNpm = process.env.npm_config_user_agent?.startsWith('npm/');
if (byNpm && !process.env.LIARS_DICE_BOOTSTRAP) {
  install();
  run('turbo', ['run', 'build', '--output-logs=errors-only'], { aside: true });
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  LIBRARIES.forEach(copyIntoRoot);
}
