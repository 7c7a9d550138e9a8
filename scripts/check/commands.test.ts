import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../workspace/workspace.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

it('docs/development.md lists every npm script, and no other', () => {
  const firstCells = read('docs/development.md').match(/^\| `npm [^|]+/gm)!;
  const listed = [...firstCells.join().matchAll(/`npm (?:run )?([\w:]+)/g)].map(([, name]) => name);
  expect(listed.sort()).toEqual(Object.keys(JSON.parse(read('package.json')).scripts).sort());
});
