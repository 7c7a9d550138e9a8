import { copyFileSync, readdirSync } from 'node:fs';
import { SCORER_VERSION } from '@liars-dice/ai';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { constantNamed } from '../src/bots/constants';
import { parseBot } from '../src/bots/resolve';
import { resolveRules } from '../src/input/rules';
import { playBlock } from '../src/jobs/matches/block';
import { tuningJob } from '../src/jobs/tune/job';
import { formatRunFile } from '../src/run/run-file';
import { inPackage, sandbox, until } from './sandbox';

const SHARDS = [1, 2, 3].map((index) => inPackage(`fixtures/shard-v1-${index}.json`));

describe('one seed', () => {
  it.each([
    'duel easy even-money --players 3 --matches 900',
    'duel easy@temperature=0.1 easy@temperature=0.12 --sprt --margin 0.04',
    'league easy random always-call --matches 250',
    'tune even-money --against always-call --matches 1k --confirm 300 --out tuned.json',
  ])('gives one result on any number of workers: %s', async (command) => {
    const { json } = sandbox();
    expect(await json(`${command} --seed x --workers 3`)).toEqual(
      await json(`${command} --seed x --workers 1`),
    );
  });
});

describe('shards', () => {
  it('merge into exactly the unsharded result, whatever their order', async () => {
    const { succeed, write, read } = sandbox();
    const run = 'sweep easy --param trust --steps 2 --against random --players 3 --matches 301';
    write('1.json', (await succeed(`${run} --shard 1/2`)).stdout);
    await succeed(`${run} --shard 2/2 --out 2.json`);
    expect(JSON.parse(read('2.json')).settings.bots[0].scorer).toBe(SCORER_VERSION);
    const merged = await succeed('merge 2.json 1.json --json');
    expect(merged.stdout).toBe((await succeed(`${run} --json`)).stdout);
  });

  it('are refused when missing or doubled', async () => {
    const { refusal } = sandbox();
    expect(await refusal('merge', SHARDS[0], SHARDS[2])).toContain('missing shard 2/3');
    expect(await refusal('merge', ...SHARDS, SHARDS[1])).toContain('shard 2/3 is given twice');
  });

  it('are refused when mismatched, unfinished or edited', async () => {
    const { refusal, write, read, path } = sandbox();
    copyFileSync(SHARDS[2], path('3.json'));
    const original = read('3.json');
    const mergeWith = (change) => {
      const file = JSON.parse(original);
      change(file);
      write('3.json', formatRunFile(file.command, file.settings, file.state));
      return refusal('merge', SHARDS[0], SHARDS[1], '3.json');
    };
    expect(
      await mergeWith(({ settings }) => Object.assign(settings.bots[0], { scorer: 'other' })),
    ).toMatch(/bots\.0\.scorer is .* and "other" in 3\.json/);
    expect(await mergeWith(({ state }) => state.blocks--)).toContain('3.json is unfinished');
    write('3.json', original.replace('"moves":', '"moves":1'));
    expect(await refusal('merge', SHARDS[0], SHARDS[1], '3.json')).toContain('checksum');
  });

  it('of the second version still merge', async () => {
    const { sides, matches } = await sandbox().json('merge', inPackage('fixtures/shard-v2.json'));
    expect(matches).toBe(60);
    expect(sides.map(({ name, wins }) => [name, wins])).toEqual([
      ['always-ones', 22],
      ['even-money', 21],
      ['easy', 17],
    ]);
  });

  it('of the first version still merge', async () => {
    const result = await sandbox().json('merge', ...SHARDS);
    expect(result).toMatchObject({ command: 'duel', seed: 'fixture', matches: 720, wins: 623 });
  });
});

describe('an interrupted run', () => {
  // The module holds the run at a known block until the test lets it go on.
  const GATED_BOT = `import { existsSync, readFileSync, writeFileSync } from 'node:fs';
    const starts = existsSync('starts') ? Number(readFileSync('starts', 'utf8')) + 1 : 1;
    writeFileSync('starts', String(starts));
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    export async function decide({ table }, random, [bid]) {
      if (existsSync('gate') && starts === 2 && !existsSync('slept')) { writeFileSync('slept', ''); await pause(1100); }
      while (existsSync('gate') && starts === 4) await pause(50);
      return table.bids.length > 0 ? { type: 'challenge' } : { type: 'bid', ...bid };
    }`;
  const RUN = 'duel gated.mjs easy --matches 250 --workers 1 --move-timeout 60000 --json';

  it.each(['SIGINT', 'SIGKILL'])(
    'resumes after %s to the end of an unbroken one',
    async (signal) => {
      const { start, succeed, write, has, path, read } = sandbox();
      write('gated.mjs', GATED_BOT);
      write('gate', '');
      const { child, ended } = start(RUN);
      const saved = () =>
        has('.liars-sim') && readdirSync(path('.liars-sim')).find((name) => name.endsWith('.json'));
      await until(() => saved() && read('starts') === '4');
      child.kill(signal);
      const { code, stdout } = await ended;
      if (signal === 'SIGINT') {
        expect(code).toBe(130);
        expect(JSON.parse(stdout)).toMatchObject({ complete: false, matches: 120 });
      }
      const resumed = await succeed(`${RUN} --resume`);
      // One start to check that the module loads, and one for each seat of the two blocks left.
      expect(read('starts')).toBe('9');
      expect(has('.liars-sim')).toBe(false);
      expect(resumed.stdout).toBe((await succeed(RUN)).stdout);
    },
  );

  it('tunes on from any saved state to the end of an unbroken run', async () => {
    const table = { ...resolveRules('classic'), players: 2, rival: parseBot('always-call') };
    const plan = {
      bot: parseBot('easy'),
      params: ['bluff', 'trust'].map((name) => constantNamed(parseBot('easy'), name)),
      tables: [table, { ...table, players: 7 }],
      seed: 's',
      iterations: 3,
      probeMatches: 6,
      confirmMatches: 12,
      outside: {},
    };
    const job = tuningJob(plan, {});
    const pool = {
      async *inOrder(_, blocks) {
        for (const block of blocks) yield playBlock(block);
      },
    };
    async function statesFrom(start) {
      const states = [];
      for await (const state of job.advance(start, pool)) states.push(state);
      return states;
    }
    const states = await statesFrom(job.initial);
    expect(job.done(states.at(-1))).toBe(job.total);
    for (const [index, state] of states.entries()) {
      const saved = v.parse(job.stateSchema, JSON.parse(JSON.stringify(state)));
      expect(await statesFrom(saved)).toEqual(states.slice(index + 1));
    }
  });

  it('resumes from a first-version checkpoint, but only with the same settings', async () => {
    const { json, refusal, path, read } = sandbox();
    copyFileSync(inPackage('fixtures/checkpoint-v1.json'), path('state.json'));
    const before = read('state.json');
    const run = 'duel even-money random --matches 2400 --checkpoint state.json --resume';
    expect(await refusal(`${run} --seed other`)).toContain(
      'seed is "fixture" there and "other" here',
    );
    expect(read('state.json')).toBe(before);
    expect(await json(`${run} --seed fixture`)).toMatchObject({ complete: true, matches: 2400 });
  });
});
