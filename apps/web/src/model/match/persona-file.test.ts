import { personaFor } from '@liars-dice/ai';
import { expect, test } from 'vitest';
import { readPersonaFile } from './persona-file';

const PERSONA = { ...personaFor('rosa', 'easy'), name: 'Šárka’s bot – €5' };
const TEXT = JSON.stringify(PERSONA, null, 2);
const read = (content: string | Buffer) => readPersonaFile(new Blob([content]));

test.each([
  ['UTF-8', TEXT, false],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}\r\n`, 'utf16le'), false],
  [
    'Windows-1252',
    Buffer.from(TEXT.replace(PERSONA.name, '\x8a\xe1rka\x92s bot \x96 \x805'), 'latin1'),
    true,
  ],
])('a persona in %s is kept whole, under a name that fits a seat', async (_, content, isGuess) => {
  expect(await read(content)).toEqual({
    ok: true,
    seat: { kind: 'persona', name: 'Šárka’s bot…', persona: PERSONA },
    isGuess,
  });
});

test('a persona called "you" sits as a guest', async () => {
  expect(await read(JSON.stringify({ ...PERSONA, name: 'you' }))).toMatchObject({
    seat: { name: 'Guest' },
  });
});

test.each([
  [' \n', { code: 'empty' }],
  [TEXT.slice(0, 40), { code: 'not-json' }],
  ['name,nerve', { code: 'not-a-persona' }],
  ['{"format":"liars-dice-statistics","version":2}', { code: 'not-a-persona' }],
  [JSON.stringify({ ...PERSONA, version: 99 }), { code: 'newer-version' }],
  [
    JSON.stringify({ ...PERSONA, grudge: -9 }),
    { code: 'invalid', cause: expect.stringContaining('grudge') },
  ],
  [TEXT.padEnd(5_000_001), { code: 'too-large' }],
])('bad file %# is refused with its cause', async (text, problem) => {
  expect(await read(text)).toEqual({ ok: false, problem });
});
