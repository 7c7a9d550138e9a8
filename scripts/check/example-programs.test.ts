// The example programs, run on the built libraries as their readers would run them.
import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { ROOT } from '../workspace/workspace.js';

const GAME = 'packages/ai/examples/terminal-game.js';

const run = (args, input = '') =>
  spawnSync(process.execPath, args, { cwd: ROOT, input, encoding: 'utf8' });

it.each(['classic', 'dudo', 'spot-on'])('plays a whole terminal game of %s', (rules) => {
  // Whatever the bots do, one of these lines is legal, and the others are refused with a reason.
  const { stdout, stderr } = run(
    [GAME, rules, 'example'],
    'what?\r\nLiar!\r\nfour sixes\r\n1 2\r\n'.repeat(200),
  );
  expect(stderr).toBe('');
  expect(stdout).toContain('A move reads like 3x5');
  expect(stdout).toContain('You: Liar!');
  expect(stdout).toMatch(/\n(You|West|East) won\.\nYour place: [123]\n$/);
});

it.each(['quit\n', ''])('leaves the terminal game on %j', (input) => {
  const { stdout, status } = run([GAME], input);
  expect([stdout.trimEnd().split('\n').at(-1), status]).toEqual(['You left the table.', 0]);
});

it('names the rule sets to someone who asks for another', () => {
  const { stderr, status } = run([GAME, 'poker']);
  expect([stderr.includes('dudo, spot-on'), status]).toEqual([true, 1]);
});

it('refuses a repeated and a late move at the timed table, and plays on without the slow seat', () => {
  const { stdout, stderr } = run(['packages/projection/examples/timed-table.js']);
  expect(stderr).toBe('');
  expect(stdout.trimEnd().split('\n')).toEqual([
    'Seat 0 is told: stale-move',
    'Seat 1 is told: timed-out',
    expect.stringMatching(/^Places: (1 3 2|2 3 1)$/),
    'Seat 1 is told: stale-move',
  ]);
});
