import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './workspace.js';

/**
 * Installs tools that stay out of the lockfile, once, in a folder of their own under reports/.
 * @param {string} name
 * @param {Record<string, string>} dependencies
 * @returns {string} The folder.
 */
export function installOnDemand(name, dependencies) {
  const folder = join(ROOT, 'reports', name);
  const manifest = JSON.stringify({ private: true, type: 'module', dependencies });
  const stamp = join(folder, 'node_modules', '.installed');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === manifest) return folder;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), manifest);
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  run('npm', ['install', ...flags], { cwd: folder, aside: true });
  writeFileSync(stamp, manifest);
  return folder;
}
