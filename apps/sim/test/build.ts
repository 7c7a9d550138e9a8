import { writeFileSync } from 'node:fs';
import { build } from 'tsup';
import { BUNDLE } from './bundle';

export default async function setup() {
  await build({ outDir: BUNDLE, silent: true });
  writeFileSync(`${BUNDLE}/package.json`, '{"type":"module"}');
}
