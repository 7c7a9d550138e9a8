// Installs the packages in an empty project, as a user would, and uses each of them.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { examplesIn } from '../check/examples';
import { inScratchFolder } from '../workspace/scratch';
import { LIBRARIES, run } from '../workspace/workspace.js';
import { MINUTE, terminalIn, USER_ENV } from './user';

/** The name that imports begin with, and where that kind of install puts the manuals. */
export interface Layout {
  readonly scope: string;
  /** Pages whose examples must run as they stand. */
  readonly readmes: readonly string[];
  readonly otherFiles: readonly string[];
}

export const PACKAGES: readonly string[] = [...LIBRARIES, 'sim', 'web'].map(
  (name) => `@liars-dice/${name}`,
);

export const FIVE_PACKAGES: Layout = {
  scope: '@liars-dice',
  readmes: LIBRARIES.map((library) => `@liars-dice/${library}/README.md`),
  otherFiles: PACKAGES.flatMap((name) => [`${name}/README.md`, `${name}/LICENSE`]),
};

export const ROOT_PACKAGE: Layout = {
  scope: 'liars-dice',
  readmes: ['.', ...LIBRARIES.map((library) => `packages/${library}`)].map(
    (folder) => `liars-dice/${folder}/README.md`,
  ),
  otherFiles: ['LICENSE', 'docs/rules.md', 'apps/sim/README.md', 'apps/web/README.md'].map(
    (path) => `liars-dice/${path}`,
  ),
};

function project(scope: string): Record<string, string> {
  const match = (load: (entry: string) => string): string => `
    const { applyAction, createMatch, rollAction } = ${load('rules')};
    const { project } = ${load('projection')};
    const { decide, TIERS } = ${load('ai')};
    ${load('ai/lab')};
    ${load('ai/review')};
    let match = createMatch({ rules: 'classic', players: 3 });
    while (match.table.phase !== 'over') {
      const action = match.table.phase === 'rolling'
        ? rollAction(match.table, 'installed')
        : decide(project(match, match.table.turn), TIERS.hard, Math.random);
      const next = applyAction(match, action);
      if (!next.ok) throw new Error(next.error.message);
      match = next.match;
    }
    console.log(match.table.winner);`;
  const typed = match((entry) => `await import('${scope}/${entry}')`);
  return {
    'package.json': '{ "private": true }',
    'match.mjs': typed,
    'typed.mts': `${typed}\nexport {};`,
    'match.cjs': match((entry) => `require('${scope}/${entry}')`),
  };
}

function tryLibraries(folder: string): void {
  for (const program of ['match.mjs', 'match.cjs']) {
    assert.match(terminalIn(folder)(process.execPath, program), /^[012]\n$/);
  }
  run('tsc', ['--noEmit', '--strict', '--module', 'nodenext', 'typed.mts'], { cwd: folder });
}

function tryManuals(folder: string, { readmes, otherFiles }: Layout): void {
  const installed = (path: string): string => join(folder, 'node_modules', path);
  for (const path of otherFiles) assert(existsSync(installed(path)), `${path} was not installed.`);
  for (const readme of readmes) {
    const examples = examplesIn(readFileSync(installed(readme), 'utf8'));
    assert(examples.length > 0, `${readme} has no example.`);
    for (const { code } of examples) {
      terminalIn(folder)(process.execPath, '--input-type=module', '--eval', code);
    }
  }
}

function trySimulator(folder: string): void {
  const sim = join(folder, 'node_modules/.bin/liars-sim');
  const duel = terminalIn(folder)(sim, 'duel', 'hard', 'easy', '--matches', '100', '--json');
  const { winRate } = JSON.parse(duel);
  assert(winRate > 0 && winRate < 1, `The duel gave a win rate of ${winRate}.`);
}

async function tryGame(folder: string): Promise<void> {
  const server = spawn(join(folder, 'node_modules/.bin/liars-dice'), ['--port', '0'], {
    cwd: folder,
    env: USER_ENV,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const said = await once(server.stdout, 'data', { signal: AbortSignal.timeout(MINUTE) });
    const home = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(said))?.[0];
    assert(home, `The game's server gave no address: ${said}`);
    const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(home)).text())?.[1];
    assert(script, 'The page names no script.');
    const response = await fetch(new URL(script, home));
    assert.match(response.headers.get('content-type') ?? '', /javascript/);
    assert.notEqual(await response.text(), '');
  } finally {
    server.kill();
  }
}

/** Runs `npm install` with `args` in an empty project, and throws unless everything works there. */
export async function tryInstall(layout: Layout, args: readonly string[]): Promise<void> {
  console.log(`npm install ${args.join(' ')}`);
  await inScratchFolder(project(layout.scope), async (folder) => {
    terminalIn(folder)('npm', 'install', '--no-audit', '--no-fund', ...args);
    tryLibraries(folder);
    tryManuals(folder, layout);
    trySimulator(folder);
    await tryGame(folder);
  });
  console.log(
    "A match plays in ESM and CommonJS, the types fit, the READMEs' examples run, a duel runs, and the game is served.",
  );
}
