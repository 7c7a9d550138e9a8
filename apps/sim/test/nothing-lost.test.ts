import { existsSync, lstatSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseBot } from '../src/bots/resolve';
import { resolveRules } from '../src/input/rules';
import { experimentJob } from '../src/jobs/matches/experiment';
import { writeWhole } from '../src/system/files';
import { sandbox, until } from './sandbox';

describe.skipIf(process.platform === 'win32')('a nearly full disk', () => {
  // Limits files to one block of 512 bytes, or of 1,024 in some shells.
  const nearlyFull = 'ulimit -f 1; exec "$@"';

  it.each([
    'duel easy easy --matches 20 --report old.html',
    'duel easy easy --matches 20 --checkpoint old.json',
    'duel easy easy --matches 20 --shard 1/2 --out old.json',
  ])('leaves the old file whole, and fails: %s', async (command) => {
    const { succeed, inShell, read, path } = sandbox();
    const file = command.split(' ').at(-1);
    await succeed(command);
    const before = read(file);
    const { code, stderr } = await inShell(nearlyFull, command).ended;
    expect(code).toBe(1);
    expect(stderr).toContain(`error: cannot write ${file}`);
    expect(read(file)).toBe(before);
    expect(
      readdirSync(path('.'), { recursive: true }).filter((name) => name.endsWith('.part')),
    ).toEqual([]);
  });

  it('fails a result that is redirected to a file', async () => {
    const { code, stderr } = await sandbox().inShell(
      `${nearlyFull} > out.json`,
      'duel easy easy --matches 20 --json',
    ).ended;
    expect(code).toBe(1);
    expect(stderr).toContain('cannot write the result');
  });
});

it.skipIf(!existsSync('/dev/full'))(
  'keeps the checkpoint of a result that was never delivered',
  async () => {
    const { inShell, succeed, has } = sandbox();
    const run = 'duel easy random --matches 20';
    expect(await inShell('exec "$@" > /dev/full', run).ended).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('the disk is full'),
    });
    const resumed = await succeed(`${run} --resume`);
    expect(resumed.stderr).toContain('Resuming');
    expect(resumed.stdout).toBe((await succeed(run)).stdout);
    expect(has('.liars-sim')).toBe(false);
  },
);

it.skipIf(process.platform === 'win32')(
  'replaces the file behind a link, and keeps who may read it',
  () => {
    const { path, read } = sandbox();
    writeFileSync(path('real.json'), 'old', { mode: 0o600 });
    symlinkSync('real.json', path('link.json'));
    writeWhole(path('link.json'), 'new');
    expect(read('real.json')).toBe('new');
    expect(lstatSync(path('link.json')).isSymbolicLink()).toBe(true);
    expect(statSync(path('real.json')).mode & 0o777).toBe(0o600);
  },
);

it.skipIf(process.platform === 'win32')('survives a hang-up under nohup', async () => {
  const { inShell, write, has } = sandbox();
  write(
    'waiting.mjs',
    `import { existsSync, writeFileSync } from 'node:fs';
    export async function decide(view, random, bids, { legalMoves }) {
      writeFileSync('waiting', '');
      while (!existsSync('go')) await new Promise((resolve) => setTimeout(resolve, 20));
      return legalMoves.at(-1);
    }`,
  );
  const { child, ended } = inShell(
    'exec nohup "$@"',
    'duel waiting.mjs random --matches 2 --move-timeout 60000 --json',
  );
  await until(() => has('waiting'));
  child.kill('SIGHUP');
  write('go', '');
  const { code, stdout } = await ended;
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ complete: true, matches: 2 });
});

describe('a large league', () => {
  const jobOf = (pairings, players, matches, more) => {
    const pairing = {
      bots: [parseBot('easy'), parseBot('random')],
      ...resolveRules('classic'),
      players,
      seed: '1',
    };
    return experimentJob({ pairings: new Array(pairings).fill(pairing), matches, ...more });
  };

  // Counting these block by block would not end before the test does.
  it('knows its size without walking through it', () => {
    expect(jobOf(1560, 3, 999_999_999).total).toBe(1560 * 999_999_999);
  });

  it.each([2, 7, 9, 10])('shares out every match at %i seats', (players) => {
    const matches = 101 * players;
    const totals = [1, 2, 3, 4].map(
      (index) => jobOf(3, players, matches, { shard: { index, count: 4 } }).total,
    );
    expect(totals.reduce((a, b) => a + b)).toBe(3 * matches);
  });

  it('fits its text in 80 columns', async () => {
    const bots = Array.from(
      { length: 30 },
      (_, index) => `${'long-name-'.repeat(7)}${index}=random`,
    );
    const { stdout } = await sandbox().succeed('league --matches 4', ...bots);
    expect(Math.max(...stdout.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
    expect(stdout.match(/\d±\d/g)).toHaveLength(30 * 29);
  });
});
