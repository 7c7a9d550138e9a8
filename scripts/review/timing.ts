import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { TIERS } from '@liars-dice/ai';
import { formatRecord } from '@liars-dice/rules';
import { buildSync } from 'esbuild';
import { ROOT } from '../workspace/workspace.js';
import { byMode, recordDeals } from './matches';
import type { Section, Settings } from './section';

const SIZES = [2, 4, 6];
const FIRST_GRADE_SECONDS = 1;
const MATCH_SECONDS = 10;

/** Bundled, as the game runs it. It goes in a file, being too long for a command line. */
function timingProgram(): string {
  const outfile = join(ROOT, 'reports', 'time-review.cjs');
  buildSync({
    entryPoints: [fileURLToPath(new URL('./time-review.ts', import.meta.url))],
    bundle: true,
    minify: true,
    platform: 'node',
    outfile,
  });
  return outfile;
}

export async function checkTiming({ seed }: Settings): Promise<Section[]> {
  const program = timingProgram();
  const modes = await byMode(async (rules) => {
    const plan = { rules, seed: `${seed} timing`, deals: SIZES.length, sizes: SIZES };
    const deals = await recordDeals({ ...plan, reviewed: TIERS.hard, rivals: TIERS.hard });
    return deals
      .flatMap((matches) => matches.filter(({ seat }) => seat === 0))
      .map(({ record }) => {
        const printed = execFileSync(process.execPath, [program], {
          input: formatRecord(record),
          encoding: 'utf8',
        });
        const [first = Number.NaN, whole = Number.NaN] = printed.split(' ').map(Number);
        return { first, whole };
      });
  });
  const runs = modes.flatMap(({ result }) => result);
  const slowestFirst = Math.max(...runs.map(({ first }) => first));
  return [
    {
      claim: 'A review is quick',
      method: `Processor time to review one match among hard bots, in a fresh process with the bundled library. A phone will be slower. A review must take under ${MATCH_SECONDS} s, and its first grade under ${FIRST_GRADE_SECONDS} s: the slowest came after ${slowestFirst.toFixed(2)} s.`,
      holds: slowestFirst < FIRST_GRADE_SECONDS && runs.every(({ whole }) => whole < MATCH_SECONDS),
      table: [
        ['Mode', ...SIZES.map((size) => `${size} seats`)],
        ...modes.map(({ rules, result }) => [
          rules,
          ...result.map(({ whole }) => `${whole.toFixed(1)} s`),
        ]),
      ],
    },
  ];
}
