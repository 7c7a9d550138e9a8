import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { TIERS } from '@liars-dice/ai';
import { DEFAULT_ENTROPY, Trainer } from '@liars-dice/ai/lab';
import { describe, expect, it } from 'vitest';
import { unpack } from '../src/jobs/train/packed-state';
import { inPackage, sandbox, until } from './sandbox';

const ONE_DIE = inPackage('examples/one-die.json');

describe('train', () => {
  it('gives the weights of a lone Trainer, on several workers and after kill -9', async () => {
    const { json, start, read, has } = sandbox();
    const run = 'train --rounds 384 --checks 6 --checkpoint run.json --out bot.json';
    const { child, ended } = start(`${run} --workers 1 --rules`, ONE_DIE);
    await until(() => has('run.json') && JSON.parse(read('run.json')).state.training);
    child.kill('SIGKILL');
    await ended;
    expect(JSON.parse(read('run.json')).state.training.rounds).toBeLessThan(384);
    const result = await json(`${run} --workers 3 --resume --weights w.json --rules`, ONE_DIE);
    expect(result.checks).toHaveLength(6);
    expect(result.readerWins).toBe(Math.min(...result.checks.map((check) => check.readerWins)));

    const trainer = new Trainer({ seed: '1', rounds: 384, entropy: DEFAULT_ENTROPY });
    trainer.trainTo(result.bestRounds);
    const scorer = trainer.scorer();
    expect(JSON.parse(read('w.json'))).toEqual(scorer);
    expect(JSON.parse(read('bot.json'))).toEqual({ ...TIERS.hard, name: 'trained', scorer });
    expect((await json('duel bot.json random --matches 40')).winRate).toBeGreaterThan(0.7);
    trainer.trainTo(384);
    expect(unpack(JSON.parse(read('run.json')).state.training)).toEqual(trainer.state());
  });

  it('carries on from a stored checkpoint of the second scorer, to a bot that plays', async () => {
    const { succeed, json, write } = sandbox();
    write('run.json', gunzipSync(readFileSync(inPackage('fixtures/train-v2.json.gz'))));
    const { stdout, stderr } = await succeed(
      'train --rounds 128 --entropy 0.042 --checks 2 --seed fixture --checkpoint run.json --resume --out bot.json --json --rules',
      ONE_DIE,
    );
    expect(stderr).toContain('Resuming from run.json');
    expect(JSON.parse(stdout).checks.map(({ rounds }) => rounds)).toEqual([64, 128]);
    expect((await json('duel bot.json random --matches 4')).complete).toBe(true);
  });

  it('refuses to write the weights over the persona', async () => {
    expect(await sandbox().refusal('train --out a.json --weights a.json')).toMatch(
      /both name a\.json/,
    );
  });
});
