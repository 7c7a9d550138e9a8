// Installs the packed tarballs, and the committed HEAD from git, as a user would, and tries each.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inScratchFolder } from '../workspace/scratch';
import { LIBRARIES, ROOT, run } from '../workspace/workspace.js';

const MINUTES = 60_000;

/** A user's environment: none of this workspace's settings, and none of its tools. */
const env: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(LIARS_DICE_|INIT_CWD|NODE_PATH|npm_config_(loglevel|local_prefix))/.test(name),
    ),
  ),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.startsWith(ROOT))
    .join(delimiter),
};

function asUser(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, {
    cwd,
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 20 * MINUTES,
  });
}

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

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  await once(server.close(), 'close');
  assert(typeof address === 'object' && address);
  return address.port;
}

async function tryGame(folder: string): Promise<void> {
  const port = await freePort();
  const server = spawn(join(folder, 'node_modules/.bin/liars-dice'), ['--port', `${port}`], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    await once(server.stdout, 'data', { signal: AbortSignal.timeout(MINUTES) });
    const home = `http://127.0.0.1:${port}/`;
    const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(home)).text())?.[1];
    assert(script, 'The page names no script.');
    const response = await fetch(new URL(script, home));
    assert.match(response.headers.get('content-type') ?? '', /javascript/);
    assert.notEqual(await response.text(), '');
  } finally {
    server.kill();
  }
}

async function tryInstall(title: string, scope: string, specs: readonly string[]): Promise<void> {
  console.log(`Installing ${title}.`);
  await inScratchFolder(project(scope), async (folder) => {
    asUser(folder, 'npm', 'install', '--no-audit', '--no-fund', ...specs);
    for (const program of ['match.mjs', 'match.cjs']) {
      assert.match(asUser(folder, process.execPath, program), /^[012]\n$/);
    }
    run('tsc', ['--noEmit', '--strict', '--module', 'nodenext', 'typed.mts'], { cwd: folder });
    const sim = join(folder, 'node_modules/.bin/liars-sim');
    const duel = asUser(folder, sim, 'duel', 'hard', 'easy', '--matches', '100', '--json');
    const { winRate } = JSON.parse(duel);
    assert(winRate > 0 && winRate < 1, `The duel gave a win rate of ${winRate}.`);
    await tryGame(folder);
  });
  console.log('A match plays in ESM and CommonJS, the types fit, a duel runs, the game is served.');
}

await inScratchFolder({}, async (packs) => {
  run('pnpm', ['--filter', '@liars-dice/*', 'pack', '--pack-destination', packs], { aside: true });
  const tarballs = readdirSync(packs).map((name) => join(packs, name));
  for (const library of LIBRARIES) {
    const tarball = tarballs.find((path) => path.includes(`liars-dice-${library}-`));
    assert(tarball, `@liars-dice/${library} was not packed.`);
    run('publint', ['run', tarball, '--strict']);
    run('attw', [tarball, '--no-definitely-typed', '--format', 'table-flipped']);
  }
  await tryInstall('the tarballs', '@liars-dice', tarballs);
});
await tryInstall('from git', 'liars-dice', [`git+${pathToFileURL(join(ROOT, '.')).href}`]);
