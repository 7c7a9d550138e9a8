import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { formatRecord, RULE_SET_NAMES } from '@liars-dice/rules';
import { buildSync } from 'esbuild';
import { type Player, recordedMatch } from './matches';
import type { Section, Settings } from './section';

const SIZES = [2, 4, 6];
const FIRST_GRADE_SECONDS = 1;
const MATCH_SECONDS = 10;

/** Bundled, as the game runs it. */
function timingProgram(): string {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL('./time-review.ts', import.meta.url))],
    bundle: true,
    minify: true,
    platform: 'node',
    write: false,
  });
  return outputFiles.map((file) => file.text).join('');
}

export async function checkTiming({ seed }: Settings): Promise<Section> {
  const program = timingProgram();
  const timing = SIZES.flatMap((size) =>
    RULE_SET_NAMES.map(async (rules) => {
      const record = await recordedMatch(
        rules,
        new Array<Player>(size).fill('hard'),
        `${seed} timing`,
      );
      const printed = execFileSync(process.execPath, ['--eval', program], {
        input: formatRecord(record),
        encoding: 'utf8',
      });
      const [first = Number.NaN, whole = Number.NaN] = printed.split(' ').map(Number);
      const decisions = record.actions.filter((each) => each.type !== 'roll' && each.seat === 0);
      return { rules, size, decisions: decisions.length, first, whole };
    }),
  );
  const runs = await Promise.all(timing);
  return {
    claim: 'The first grade takes under a second, and a match under ten',
    holds: runs.every(({ first, whole }) => first < FIRST_GRADE_SECONDS && whole < MATCH_SECONDS),
    table: [
      ['Rules', 'Seats', 'Decisions', 'First grade', 'Whole review'],
      ...runs.map(({ rules, size, decisions, first, whole }) => [
        rules,
        size,
        decisions,
        `${first.toFixed(2)} s`,
        `${whole.toFixed(1)} s`,
      ]),
    ],
  };
}
