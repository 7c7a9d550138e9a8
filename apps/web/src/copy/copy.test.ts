import { expect, test } from 'vitest';

const modules = import.meta.glob<Record<string, unknown>>(['./*.ts', '!./*.test.ts'], {
  eager: true,
});
const sources = import.meta.glob<string>(['../**/*.{ts,tsx,css}', '../../index.html'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(stringsIn) : [];
}

const sections = Object.entries(modules)
  .flatMap(([path, exported]) => {
    const topic = path.replace(/^\.\/|(\.samples)?\.ts$/g, '');
    const groups = path.endsWith('.samples.ts') ? (exported.samples ?? {}) : exported;
    return Object.entries(groups).map(([name, value]) => ({
      title: `${topic}: ${name}`,
      lines: [...new Set(stringsIn(value))].filter(Boolean),
    }));
  })
  .filter(({ lines }) => lines.length > 0)
  .sort((a, b) => (a.title < b.title ? -1 : 1));
const sentences = sections.flatMap(({ lines }) => lines);

test('every sentence is in the snapshot, where it can be read', async () => {
  const text = sections.map(({ title, lines }) => `## ${title}\n${lines.join('\n')}\n`).join('\n');
  await expect(text).toMatchFileSnapshot('./every-sentence.txt');
});

test('every function that words something has a sample or is part of one', () => {
  const copySource = Object.entries(sources)
    .filter(([path]) => path.startsWith('./') && !path.endsWith('.test.ts'))
    .map(([, source]) => source.replace(/^import [^;]*;/gm, ''))
    .join('\n');
  const unsampled = Object.values(modules)
    .flatMap((exported) => Object.entries(exported))
    .filter(([, value]) => typeof value === 'function')
    .map(([name]) => name)
    .filter((name) => copySource.split(new RegExp(`\\b${name}\\b`)).length < 3);
  expect(unsampled).toEqual([]);
});

test('no sentence and no source file has an em dash', () => {
  const emDash = String.fromCodePoint(0x2014);
  expect(sentences.filter((line) => line.includes(emDash))).toEqual([]);
  expect(Object.keys(sources).filter((path) => sources[path]!.includes(emDash))).toEqual([]);
});

test.each([
  /\bYou (is|was|has|does|wins|loses|bids|calls|opens|holds)\b/,
  /\byou's/i,
  /(?<![\d.,])\b1 (dice|hearts|rounds|players|matches|bids|calls)\b/,
  /\bone [1-6]s\b/,
  /undefined|NaN|\[object/,
])('no sentence matches %s', (slip) => {
  expect(sentences.filter((line) => slip.test(line))).toEqual([]);
});
