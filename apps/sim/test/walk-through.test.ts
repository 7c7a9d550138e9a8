import { copyFileSync, readFileSync } from 'node:fs';
import { parsePersona } from '@liars-dice/ai';
import { expect, it } from 'vitest';
import { inPackage, sandbox } from './sandbox';

const PAGE = readFileSync(inPackage('../../docs/own-bot.md'), 'utf8');
const COMMANDS = [...PAGE.matchAll(/```sh\n(.*?)```/gs)].flatMap(([, block]) =>
  block.trim().split('\n'),
);
/** One of the two is legal at every turn, and the other only brings the help. */
const MOVES = 'liar\n3 5\n'.repeat(20);

it('runs every command of docs/own-bot.md, to a persona that the game can load', {
  timeout: 900_000,
}, async () => {
  const { start, write, read, path } = sandbox();
  copyFileSync(inPackage('examples/learning-module.mjs'), path('learning-module.mjs'));
  let printed = '';
  for (const command of COMMANDS) {
    const [, words, file] = /^liars-sim (.+?)(?: > (\S+))?$/.exec(command);
    // A busy machine must not turn into forfeits.
    const { child, ended } = start(
      /^(duel|sweep) /.test(words) ? `${words} --move-timeout 60000` : words,
    );
    child.stdin.end(words.startsWith('play ') ? MOVES : '');
    const { code, stdout, stderr } = await ended;
    expect(code, `${command}\n${stderr}`).toBe(0);
    if (file) write(file, stdout);
    printed += stdout;
  }
  expect(printed).toMatch(
    /mine wins less than its fair share.*A clear gain.*Where the bot loses most.* wins\..*Review of Player/s,
  );
  expect(parsePersona(JSON.parse(read('tuned.json')))).toMatchObject({
    ok: true,
    persona: { name: 'tuned' },
  });
  expect(read('series.html')).toContain('by match number');
});
