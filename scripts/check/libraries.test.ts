// These use the built packages, as a program that installed them would.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LIBRARIES, ROOT } from '../workspace/workspace.js';
import { CONSUMER, minifiedBundle } from './bundle';
import { examplesIn } from './examples';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

function printedBy(program, type = 'module') {
  const { stdout, stderr } = spawnSync(process.execPath, [`--input-type=${type}`], {
    input: program,
    cwd: CONSUMER,
    encoding: 'utf8',
  });
  expect(stderr).toBe('');
  return stdout.trimEnd();
}

describe('examples', () => {
  const readmes = LIBRARIES.map((library) => `packages/${library}/README.md`);
  const docs = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  const front = readdirSync(ROOT).filter((name) => name.endsWith('.md'));
  const examples = [...readmes, ...front, ...docs.map((name) => `docs/${name}`)].flatMap((page) =>
    examplesIn(read(page)).map((example, index) => [page, index + 1, example]),
  );

  it.each(readmes)('%s has some', (page) => {
    expect(examplesIn(read(page))).not.toEqual([]);
  });

  it.each(examples)(
    '%s, example %i, runs and prints what its `// =>` comments say',
    (_, __, { code, promised }) => {
      // From git, the same libraries are entries of the root package.
      const printed = printedBy(code.replaceAll("'liars-dice/", "'@liars-dice/"));
      if (promised.length > 0) expect(printed.split('\n')).toEqual(promised);
    },
  );
});

describe.each([
  ['rules', 'formatBid'],
  ['projection', 'eventLog'],
  ['ai', 'TIER_NAMES'],
  ['ai/lab', undefined],
  ['ai/review', undefined],
])('@liars-dice/%s', (entry, smallExport) => {
  const name = `@liars-dice/${entry}`;

  it('has the same exports in ESM and CommonJS', () => {
    const list = (loaded) => `console.log(Object.keys(${loaded}).sort().join())`;
    const imported = printedBy(list(`await import('${name}')`));
    expect(imported).not.toBe('');
    expect(printedBy(list(`require('${name}')`), 'commonjs')).toBe(imported);
  });

  if (smallExport) {
    it('leaves out of a bundle what a program does not import', () => {
      const part = minifiedBundle(`export { ${smallExport} } from '${name}';`);
      expect(part.length).toBeLessThan(minifiedBundle(`export * from '${name}';`).length / 5);
    });
  }
});

it('lists in the root package, for installs from git, what its parts need at run time', () => {
  const needs = (folder) =>
    Object.entries(JSON.parse(read(`${folder}/package.json`)).dependencies ?? {});
  const parts = [...LIBRARIES.map((library) => `packages/${library}`), 'apps/sim', 'apps/web'];
  const outside = parts.flatMap(needs).filter(([name]) => !name.startsWith('@liars-dice/'));
  expect(Object.fromEntries(needs('.'))).toEqual(Object.fromEntries(outside));
});
