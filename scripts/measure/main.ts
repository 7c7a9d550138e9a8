// `npm run measure`: writes docs/measurements.md, or some parts of it.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { markdown } from '../review/section';
import { validateReview } from '../review/validation';
import { ROOT, stop } from '../workspace/workspace.js';
import { type FigureTable, HEADINGS, type Part, tableMarkdown, withPart } from './page';

const isPart = (name: string): name is Part => Object.hasOwn(HEADINGS, name);
const PARTS = Object.keys(HEADINGS).filter(isPart);
const USAGE = `Usage: npm run measure -- [--size NUMBER] [--seed TEXT] [--workers NUMBER] [--resume] [--out FILE] [${PARTS.join('] [')}]`;

function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      options: {
        size: { type: 'string', default: '1' },
        seed: { type: 'string', default: 'figures' },
        workers: { type: 'string' },
        resume: { type: 'boolean' },
        out: { type: 'string', default: join(ROOT, 'docs', 'measurements.md') },
      },
      allowPositionals: true,
    });
    const unknown = positionals.find((name) => !isPart(name));
    if (unknown !== undefined) throw new Error(`There is no part called ${unknown}.`);
    if (!(Number(values.size) > 0)) throw new Error('--size must be a number above 0.');
    const parts = PARTS.filter((part) => positionals.length === 0 || positionals.includes(part));
    return { ...values, parts, out: resolve(process.env.INIT_CWD ?? '.', values.out) };
  } catch (error) {
    return stop(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  }
}

const { parts, size, seed, workers, resume, out } = readArguments();

interface Measured {
  /** How to get these figures alone. */
  readonly command: string;
  readonly body: string;
  readonly holds: boolean;
}

function measureStudy(study: string): Measured | undefined {
  const args = ['figures', study, '--seed', seed, ...(size === '1' ? [] : ['--size', size])];
  const running = [...(workers ? ['--workers', workers] : []), ...(resume ? ['--resume'] : [])];
  const launch = [join(ROOT, 'scripts', 'workspace', 'launch.js'), 'sim'];
  const { stdout, status } = spawnSync(
    process.execPath,
    [...launch, ...args, ...running, '--json'],
    {
      encoding: 'utf8',
      maxBuffer: Infinity,
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const result: { complete?: boolean; tables: FigureTable[] } = JSON.parse(stdout || '{}');
  if (!result.complete) return undefined;
  const body = result.tables.map(tableMarkdown).join('\n\n');
  return { command: `liars-sim ${args.join(' ')}`, body, holds: status === 0 };
}

async function measureReview(): Promise<Measured> {
  const sections = await validateReview({ seed, scale: Number(size) });
  return {
    command: `npm run validate:review -- --seed ${seed}${size === '1' ? '' : ` --scale ${size}`}`,
    body: sections.map((section) => markdown(section).trim()).join('\n\n'),
    holds: sections.every(({ holds }) => holds),
  };
}

const readPage = (): string => (existsSync(out) ? readFileSync(out, 'utf8') : '');
const machine = `Node ${process.versions.node} on ${process.platform} ${process.arch}, ${cpus()[0]?.model.trim()}`;

// A page that cannot be written should fail now, not after the first part.
try {
  writeFileSync(out, readPage());
} catch (error) {
  stop(`Cannot write ${out}: ${error instanceof Error ? error.message : error}`);
}
for (const [index, part] of parts.entries()) {
  console.error(`Measuring ${part}.`);
  const measured = part === 'review' ? await measureReview() : measureStudy(part);
  if (!measured) {
    stop(`These parts were not measured, and stay as they were: ${parts.slice(index).join(' ')}.`);
  } else {
    const source = `From \`${measured.command}\`, with ${machine}.`;
    writeFileSync(out, withPart(readPage(), part, `${source}\n\n${measured.body}`));
    console.error(`Wrote "${HEADINGS[part]}" to ${out}.`);
    if (!measured.holds) process.exitCode = 1;
  }
}
