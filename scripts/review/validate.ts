// Checks the match review's claims and prints the tables of docs/review.md.
import { parseArgs } from 'node:util';
import { stop } from '../workspace/workspace.js';
import { checkCalibration } from './calibration';
import { checkLuck } from './luck';
import { checkRanking } from './ranking';
import { markdown, type Section, type Settings } from './section';
import { checkTiming } from './timing';
import { checkTwins } from './twins';

const CHECKS = new Map<string, (settings: Settings) => Promise<Section | Section[]>>([
  ['twins', checkTwins],
  ['ranking', checkRanking],
  ['luck', checkLuck],
  ['calibration', checkCalibration],
  ['timing', checkTiming],
]);
const USAGE = `Usage: npm run validate:review -- [--seed TEXT] [--scale NUMBER] [${[...CHECKS.keys()].join('] [')}]`;

function readArguments(): { settings: Settings; names: string[] } {
  try {
    const { values, positionals } = parseArgs({
      options: { seed: { type: 'string', default: '1' }, scale: { type: 'string', default: '1' } },
      allowPositionals: true,
    });
    const scale = Number(values.scale);
    if (!(scale > 0 && scale <= 1000)) throw new Error('--scale must be above 0, up to 1000.');
    const unknown = positionals.find((name) => !CHECKS.has(name));
    if (unknown !== undefined) throw new Error(`There is no check called ${unknown}.`);
    return { settings: { seed: values.seed, scale }, names: positionals };
  } catch (error) {
    return stop(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  }
}

const { settings, names } = readArguments();
for (const [name, check] of CHECKS) {
  if (names.length > 0 && !names.includes(name)) continue;
  for (const section of [await check(settings)].flat()) {
    console.log(markdown(section));
    if (!section.holds) process.exitCode = 1;
  }
}
