import { existsSync } from 'node:fs';
import { FIRST_SCREEN_LIMIT, firstScreenScripts } from './first-screen';

const folder = process.env.WEB_DIST ?? 'dist/game';
const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1).padStart(5)} kB`;

if (!existsSync(folder)) {
  console.error(`There is no built game in ${folder}. Build it first.`);
  process.exit(1);
}
let total = 0;
for (const [file, size] of firstScreenScripts(folder)) {
  console.log(`${kilobytes(size)}  ${file}`);
  total += size;
}
console.log(
  `${kilobytes(total)}  gzipped before the first screen, of ${kilobytes(FIRST_SCREEN_LIMIT).trim()} allowed`,
);
if (total > FIRST_SCREEN_LIMIT) process.exitCode = 1;
