import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { ROOT, run, stop } from '../workspace/workspace.js';

/**
 * @typedef {object} Browser
 * @property {string} variable The environment variable that names the user's own.
 * @property {string} debianPackage It is also the name of its program.
 * @property {readonly string[]} otherNames
 */

/** @type {Browser} */
const CHROMIUM = {
  variable: 'CHROME_BIN',
  debianPackage: 'chromium',
  otherNames: ['chromium-browser', 'google-chrome', 'google-chrome-stable'],
};

/** @type {Browser} */
const FIREFOX = { variable: 'FIREFOX_BIN', debianPackage: 'firefox-esr', otherNames: ['firefox'] };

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
 * @param {Browser} browser
 * @returns {string | undefined} Its path, if the machine has it or Debian can give it.
 */
function findOrInstall({ variable, debianPackage, otherNames }) {
  const chosen = process.env[variable];
  if (chosen) {
    const path = isProgram(chosen) ? resolve(chosen) : onPath([chosen]);
    return (
      path ?? stop(`${variable} is ${chosen}, which is not a program. Correct it or unset it.`)
    );
  }
  const found = onPath([debianPackage, ...otherNames]);
  if (found || !isRootOnDebian()) return found;

  console.error(
    `The browser tests need ${debianPackage}. Installing it; set ${variable} to use your own.`,
  );
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  const fonts = ['fonts-dejavu-core', 'fonts-liberation'];
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', debianPackage, ...fonts], {
    env,
  });
  return (
    onPath([debianPackage]) ??
    stop(`${debianPackage} is installed but is not on PATH. Set ${variable}.`)
  );
}

/**
 * Finds a Chromium or installs one. If neither works it ends the process, so that the browser
 * tests are never skipped.
 * @returns {string | undefined} Its path, or nothing for the one that Playwright keeps.
 */
export function ensureChromium() {
  const found = findOrInstall(CHROMIUM);
  if (found) return found;
  console.error(
    "The browser tests need Chromium. Installing Playwright's; set CHROME_BIN to use your own.",
  );
  run('pnpm', ['exec', 'playwright', 'install', 'chromium'], { cwd: join(ROOT, 'apps', 'web') });
  return undefined;
}

/** @returns {string} The path of a Firefox. It ends the process if there is none to be had. */
export function ensureFirefox() {
  return (
    findOrInstall(FIREFOX) ??
    stop('This needs Firefox. Install it, or set FIREFOX_BIN to its program.')
  );
}
