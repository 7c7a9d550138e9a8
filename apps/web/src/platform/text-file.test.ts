import { expect, test } from 'vitest';
import { readTextFile } from './text-file';

const TEXT = '{"name":"Šárka’s bot – €5"}';

test.each([
  ['UTF-8', Buffer.from(TEXT), false],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`), false],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le'), false],
  ['UTF-16 without a BOM', Buffer.from(TEXT, 'utf16le'), false],
  ['big-endian UTF-16 without a BOM', Buffer.from(TEXT, 'utf16le').swap16(), false],
  ['Windows-1252', Buffer.from('{"name":"\x8a\xe1rka\x92s bot \x96 \x805"}', 'latin1'), true],
])('a file in %s keeps every letter', async (_, bytes, isGuess) => {
  expect(await readTextFile(new Blob([bytes]))).toEqual({ text: TEXT, isGuess });
});
