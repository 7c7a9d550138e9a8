// Checks the match review's claims and prints their tables.
import { parseArgs } from 'node:util';
import { stop } from '../workspace/workspace.js';
import { markdown, type Settings } from './section';
import { CHECK_NAMES, validateReview } from './validation';

const USAGE = `Usage: npm run validate:review -- [--seed TEXT] [--scale NUMBER] [${CHECK_NAMES.join('] [')}]`;

function readArguments(): { settings: Settings; names: string[] } {
  try {
    const { values, positionals } = parseArgs({
      options: { seed: { type: 'string', default: '1' }, scale: { type: 'string', default: '1' } },
      allowPositionals: true,
    });
    const scale = Number(values.scale);
    if (!(scale > 0 && scale <= 1000)) throw new Error('--scale must be above 0, up to 1000.');
    const unknown = positionals.find((name) => !CHECK_NAMES.includes(name));
    if (unknown !== undefined) throw new Error(`There is no check called ${unknown}.`);
    return { settings: { seed: values.seed, scale }, names: positionals };
  } catch (error) {
    return stop(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  }
}

const { settings, names } = readArguments();
for (const name of names.length > 0 ? names : CHECK_NAMES) {
  for (const section of await validateReview(settings, [name])) {
    console.log(markdown(section));
    if (!section.holds) process.exitCode = 1;
  }
}
