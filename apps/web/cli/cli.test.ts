import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parseCommand } from './command';
import { serveGame } from './serve';

test.each([
  [[], { kind: 'serve', port: 4173 }],
  [['--port', '8080'], { kind: 'serve', port: 8080 }],
  [['--', '--port=0'], { kind: 'serve', port: 0 }],
  [['-p', '65535'], { kind: 'serve', port: 65535 }],
  [['--help'], { kind: 'help' }],
  [['-v'], { kind: 'version' }],
])('%j is understood', (args, command) => {
  expect(parseCommand(args)).toEqual(command);
});

test.each([
  [['--port', 'abc'], 'from 0 to 65535, but got "abc"'],
  [['--port', '65536'], 'but got "65536"'],
  [['--port', '-1'], 'but got "-1"'],
  [['--port', '80.5'], 'but got "80.5"'],
  [['--port'], 'none was given'],
  [['--prot', '80'], 'Unknown argument "--prot"'],
  [['8080'], 'Unknown argument "8080"'],
])('%j is refused with the cause', (args, message) => {
  expect(() => parseCommand(args)).toThrow(message);
});

test('it serves its folder alone, on loopback, and names a busy port', async () => {
  const root = mkdtempSync(join(tmpdir(), 'liars-dice-'));
  const folder = join(root, 'game');
  mkdirSync(folder);
  writeFileSync(join(folder, 'index.html'), 'game');
  writeFileSync(join(root, 'beside.txt'), 'not the game');
  const { server, url } = await serveGame(folder, 0);
  onTestFinished(() => {
    server.close();
    rmSync(root, { recursive: true });
  });

  expect(server.address()).toMatchObject({ address: '127.0.0.1' });
  for (const path of ['missing.js', '..%2fbeside.txt', '%', '%00']) {
    expect((await fetch(url + path)).status).toBe(404);
  }
  expect(await (await fetch(url)).text()).toBe('game');
  for (const range of ['bytes=10-5', 'bytes=3-1', 'bytes=-1', 'bytes=x']) {
    const response = await fetch(url, { headers: { range } });
    expect([response.status, await response.text()]).toEqual([200, 'game']);
  }
  const port = Number(new URL(url).port);
  await expect(serveGame(folder, port)).rejects.toThrow(`Port ${port} is already in use`);
});
