import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { digest } from '../src/run/digest';
import { formatRunFile } from '../src/run/run-file';
import { inPackage, sandbox } from './sandbox';

// The first release made these files. Each result is what it printed for the unbroken run.
const fixture = (name) => inPackage(`fixtures/unfinished-v1/${name}.json`);
const stored = (name) => JSON.parse(readFileSync(fixture(name), 'utf8'));
const RESUME = '--seed fixture --checkpoint run.json --resume';

function sandboxWith(checkpoint) {
  const box = sandbox();
  copyFileSync(fixture(checkpoint), box.path('run.json'));
  return box;
}

describe('a first-version checkpoint resumes to the result that the first release gave', () => {
  it.each([
    ['duel', 'hard medium --matches 4800'],
    ['league', 'hard rosa easy@trust=0 --players 3 --rules wilds --matches 720'],
    [
      'tune',
      'medium --against easy --params trust callThreshold --matches 5k --confirm 480 --out t.json',
    ],
  ])('for %s', async (command, rest) => {
    const { stdout, stderr } = await sandboxWith(command).succeed(
      `${command} ${rest} ${RESUME} --json`,
    );
    expect(stderr).toContain('Resuming from run.json');
    expect(JSON.parse(stdout)).toEqual(stored(`${command}-result`));
  });

  it('for a shard, which merges with one that the first release finished', async () => {
    const { succeed, json } = sandboxWith('sweep-shard-1');
    await succeed(
      `sweep hard --param trust --steps 2 --against medium --matches 2400 --shard 1/2 --out 1.json ${RESUME}`,
    );
    expect(await json('merge 1.json', fixture('sweep-shard-2'))).toEqual(stored('sweep-result'));
  });

  it('for train', async () => {
    const { json, read } = sandboxWith('train');
    const result = await json(
      `train --rounds 4000 --checks 4 --out trained.json ${RESUME} --rules`,
      inPackage('examples/one-die.json'),
    );
    expect(result).toEqual(stored('train-result'));
    expect(JSON.parse(read('trained.json'))).toEqual(stored('train-persona'));
  });
});

describe('a checkpoint whose built-in bots have since changed', () => {
  function sandboxWithOlderEasy(file) {
    const box = sandbox();
    const { command, settings, state } = stored('tune');
    const older = { ...settings.bots[1].persona, callThreshold: 1, temperature: 0.005 };
    settings.bots[1].persona = older;
    mkdirSync(box.path('.liars-sim'));
    box.write(file(settings), formatRunFile(command, settings, state));
    return { ...box, older };
  }
  const run = (rival) =>
    `tune medium --against ${rival} --params trust callThreshold --matches 5k --confirm 480 --out t.json --seed fixture --resume`;

  it('is found in the automatic folder, and plays on with the personas that it holds', async () => {
    const { succeed, older, has } = sandboxWithOlderEasy(
      (settings) => `.liars-sim/tune-${digest(settings)}.json`,
    );
    const { stdout, stderr } = await succeed(`${run('easy')} --json`);
    expect(stderr).toContain('Resuming from .liars-sim');
    const result = JSON.parse(stdout);
    expect(result.settings.bots[1].persona).toEqual(older);
    expect(result.startWinRate).not.toBe(stored('tune-result').startWinRate);
    expect(has('.liars-sim')).toBe(false);
  });

  it('is still refused for a persona file that was edited', async () => {
    const { refusal, write, older } = sandboxWithOlderEasy(() => 'run.json');
    write('easy.json', JSON.stringify({ ...older, callThreshold: 0.2 }));
    expect(await refusal(`${run('easy.json')} --checkpoint run.json`)).toContain(
      'callThreshold is 1 there and 0.2 here',
    );
  });
});
