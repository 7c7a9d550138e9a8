import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { ROOT, run, stop } from '../workspace/workspace.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/**
 * @param {string} path
 * @returns {boolean}
 */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * @param {readonly string[]} names
 * @returns {string | undefined}
 */
function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(isProgram);
}

/** @returns {boolean} */
function isRootOnDebian() {
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  return process.getuid?.() === 0 && /^ID=debian$/m.test(release);
}

/**
 * Finds a Chromium or installs one. If neither works it ends the process, so that the browser
 * tests are never skipped.
 * @returns {string | undefined} Its path, or nothing for the one that Playwright keeps.
 */
export function ensureChromium() {
  const chosen = process.env.CHROME_BIN;
  if (chosen) {
    const path = isProgram(chosen) ? resolve(chosen) : onPath([chosen]);
    return path ?? stop(`CHROME_BIN is ${chosen}, which is not a program. Correct it or unset it.`);
  }
  const found = onPath(NAMES);
  if (found) return found;

  console.error('The browser tests need Chromium. Installing it; set CHROME_BIN to use your own.');
  if (!isRootOnDebian()) {
    run('pnpm', ['exec', 'playwright', 'install', 'chromium'], { cwd: join(ROOT, 'apps', 'web') });
    return undefined;
  }
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-qq', '--yes', 'chromium', 'fonts-liberation'], { env });
  return onPath(NAMES) ?? stop('Chromium was installed but is not on PATH. Set CHROME_BIN.');
}
