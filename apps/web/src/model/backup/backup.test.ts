import { afterEach, expect, test, vi } from 'vitest';
import { fakeStorage } from '../../platform/storage/fake-storage.test-support';
import firstSettings from '../settings/fixtures/settings-v1.json?raw';
import firstExport from '../stats/fixtures/statistics-v1.json?raw';
import secondExport from '../stats/fixtures/statistics-v2.json?raw';

afterEach(() => vi.unstubAllGlobals());

async function device(entries = {}) {
  return { ...fakeStorage(entries), ...(await import('./backup')) };
}

const TEXT = (
  await device({
    'liars-dice:statistics': firstExport.replaceAll('Lucky', 'Šárka'),
    'liars-dice:settings': firstSettings,
  })
).formatBackup();

test.each([
  ['as exported', Buffer.from(TEXT), false],
  [
    'with a BOM and CRLF',
    Buffer.from(`\ufeff${JSON.stringify(JSON.parse(TEXT), null, 2).replaceAll('\n', '\r\n')}`),
    false,
  ],
  ['in UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le'), false],
  ['in big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16(), false],
  ['in Windows-1252', Buffer.from(TEXT.replaceAll('Š', '\x8a'), 'latin1'), true],
])('a file %s brings the record, the nickname and the settings', async (_, bytes, isGuess) => {
  const { importBackup, formatBackup } = await device();
  expect(await importBackup(new Blob([bytes]))).toEqual({
    ok: true,
    imported: { results: 2, dailies: 1, reviews: 2, parts: ['settings'] },
    isGuess,
  });
  expect(formatBackup()).toBe(TEXT);
  expect(JSON.parse(TEXT).settings).toMatchObject({ nickname: 'Zoë', botSpeed: 'fast' });
});

test("a version 1 export leaves the device's settings alone", async () => {
  const { importBackup, stored } = await device({ 'liars-dice:settings': firstSettings });
  expect(await importBackup(new Blob([firstExport]))).toMatchObject({
    imported: { results: 2, parts: [] },
  });
  expect(stored['liars-dice:settings']).toBe(firstSettings);
});

test('a file with one bad part changes nothing', async () => {
  const { importBackup, stored } = await device();
  const text = JSON.stringify({ ...JSON.parse(TEXT), settings: { nickname: 'Zoë' } });
  expect(await importBackup(new Blob([text]))).toEqual({
    ok: false,
    problem: { code: 'bad-field', field: 'settings.version' },
  });
  expect(Object.keys(stored)).toEqual([]);
});

test('a version 2 export opens with its house rules, settings and memory', async () => {
  const { importBackup, formatBackup } = await device();
  expect(await importBackup(new Blob([secondExport]))).toMatchObject({
    imported: { results: 1, reviews: 1, parts: ['memory', 'settings'] },
  });
  expect(JSON.parse(formatBackup())).toMatchObject(JSON.parse(secondExport));
});
