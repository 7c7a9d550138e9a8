import { TIERS } from '@liars-dice/ai';
import { RULE_SETS } from '@liars-dice/rules';
import { describe, expect, it } from 'vitest';
import { collectRequests, measurementsOf } from '../src/jobs/figures/job';
import { emptyTally } from '../src/jobs/matches/pairing-tally';
import { targets } from '../src/output/studies/targets';
import { sandbox, until } from './sandbox';

const ONE_DIE = JSON.stringify({ ...RULE_SETS['last-die'], dice: 1 });

describe('train', () => {
  const run = 'train --rounds 4000 --checks 4 --rules one-die.json';

  it('keeps its least readable checkpoint as a bot, and resumes to the same one after kill -9', async () => {
    const { json, start, write, read, has } = sandbox();
    write('one-die.json', ONE_DIE);
    const result = await json(`${run} --workers 1 --out whole.json --weights weights.json`);
    expect(result.checks).toHaveLength(4);
    expect(result.readerWins).toBe(Math.min(...result.checks.map((check) => check.readerWins)));
    const scorer = JSON.parse(read('weights.json'));
    expect(JSON.parse(read('whole.json'))).toEqual({ ...TIERS.hard, name: 'trained', scorer });
    expect((await json('duel whole.json random --matches 40')).winRate).toBeGreaterThan(0.7);

    const broken = `${run} --workers 2 --checkpoint run.json --out resumed.json`;
    const { child, ended } = start(broken);
    await until(() => has('run.json'));
    child.kill('SIGKILL');
    await ended;
    expect(await json(`${broken} --resume`)).toEqual(result);
    expect(read('resumed.json')).toBe(read('whole.json'));
  });

  it('refuses to write the weights over the persona', async () => {
    expect(await sandbox().refusal('train --out a.json --weights a.json')).toMatch(
      /both name a\.json/,
    );
  });
});

describe('figures', () => {
  it('measures what duel measures', async () => {
    const { json } = sandbox();
    const { figures } = await json('figures HABITS --matches 20 --seed x');
    const { bot, rival, rules, value, valueLow } = figures.at(-1);
    const duel = await json(`duel ${bot} ${rival} --rules ${rules} --matches 20 --seed x`);
    expect([value, valueLow]).toEqual([duel.winRate, duel.winRateLow]);
  });

  it('marks a target that is missed or has no data, and no other', () => {
    const requests = collectRequests([targets]);
    const state = {
      experiment: { tallies: requests.duels.map(emptyTally) },
      shares: [0.6, 0.62, 0.62, 0.64, 0.5, 0.52],
      costs: [],
    };
    const [{ rows }] = targets(measurementsOf(requests, state));
    expect(rows[0].slice(2)).toEqual(['61.0%', '63.0% MISSED', '51.0%']);
    expect(new Set(rows.slice(1).flatMap((row) => row.slice(2)))).toEqual(
      new Set(['no data MISSED']),
    );
  });

  it('suggests the nearest study', async () => {
    expect(await sandbox().refusal('figures charcters')).toMatch(/characters/);
  });
});
