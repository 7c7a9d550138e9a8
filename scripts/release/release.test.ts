import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { inScratchFolder } from '../workspace/scratch';
import { ROOT } from '../workspace/workspace.js';
import { assertPublishesTo, publisherEnvironment } from './registry';
import { terminalIn, USER_ENV } from './user';

// Nothing here contacts either address.
const OURS = 'http://127.0.0.1:1/';
const OTHER = 'http://127.0.0.1:2/';

describe('the rehearsal of a release', () => {
  const pnpmSettings = (files) =>
    inScratchFolder({ 'package.json': '{}', ...files }, (folder) => {
      const publisher = terminalIn(folder, publisherEnvironment(folder, OURS));
      const pnpm = join(ROOT, 'node_modules/.bin/pnpm');
      return JSON.parse(publisher(pnpm, 'config', 'list', '--json'));
    });

  it("uses its own registry, whatever the user's environment names", async () => {
    USER_ENV.npm_config_registry = OTHER;
    const settings = await pnpmSettings({});
    delete USER_ENV.npm_config_registry;
    expect(settings.registry).toBe(OURS);
    expect(() => assertPublishesTo(OURS, settings, [{ access: 'public' }])).not.toThrow();
  });

  it.each([
    ['.npmrc', `registry=${OTHER}`],
    ['.npmrc', `@liars-dice:registry=${OTHER}`],
    ['pnpm-workspace.yaml', `registry: ${OTHER}`],
    ['pnpm-workspace.yaml', `registries:\n  '@liars-dice': ${OTHER}`],
  ])('stops when %s says %j', async (file, text) => {
    const settings = await pnpmSettings({ [file]: text });
    expect(() => assertPublishesTo(OURS, settings, [])).toThrow(OTHER);
  });

  it.each(['registry', '@liars-dice:registry'])('stops on a publishConfig with %s', (key) => {
    expect(() => assertPublishesTo(OURS, { registry: OURS }, [{ [key]: OTHER }])).toThrow(OTHER);
  });
});

it.each(['projection', 'ai'])('npm pack in %s names the command that works', (library) => {
  const { status, stderr } = spawnSync('npm', ['pack', '--dry-run'], {
    cwd: join(ROOT, 'packages', library),
    env: USER_ENV,
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr).toContain('`npm run pack` packs every package');
});
