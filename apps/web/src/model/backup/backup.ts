import { readTextFile } from '../../platform/text-file';
import { importStatistics, statistics } from '../stats/record-store';
import { formatStatistics } from '../stats/statistics';
import {
  FILE_LIMIT,
  parseStatistics,
  problemOf,
  type StatisticsProblem,
} from '../stats/statistics-parser';
import { PART_NAMES, PARTS, type PartName } from './parts';

/** What an import added or changed. */
export interface Imported {
  readonly results: number;
  readonly dailies: number;
  readonly reviews: number;
  readonly parts: readonly PartName[];
}

export type ImportProblem = StatisticsProblem | { readonly code: 'unreadable' | 'cannot-store' };
export type ImportResult =
  | { readonly ok: true; readonly imported: Imported; readonly isGuess: boolean }
  | { readonly ok: false; readonly problem: ImportProblem };

export function formatBackup(): string {
  return formatStatistics(
    statistics.value,
    Object.fromEntries(PART_NAMES.map((name) => [name, PARTS[name].read()])),
  );
}

/** All or nothing: the whole file is checked before any of it is taken in. */
export async function importBackup(file: Blob): Promise<ImportResult> {
  if (file.size > FILE_LIMIT) return { ok: false, problem: { code: 'too-large' } };
  const read = await readTextFile(file).catch(() => undefined);
  if (!read) return { ok: false, problem: { code: 'unreadable' } };
  const parsed = parseStatistics(read.text);
  if (!parsed.ok) return parsed;

  const fields: Record<string, unknown> = JSON.parse(read.text.trim());
  const checked: [PartName, () => boolean][] = [];
  for (const name of PART_NAMES.filter((each) => each in fields)) {
    const takeIn = PARTS[name].check(fields[name]);
    if (typeof takeIn !== 'function') return { ok: false, problem: problemOf(takeIn, name) };
    checked.push([name, takeIn]);
  }

  const before = statistics.value;
  if (!importStatistics(parsed.statistics)) return { ok: false, problem: { code: 'cannot-store' } };
  const after = statistics.value;
  const imported = {
    results: after.results.length - before.results.length,
    dailies: after.dailies.length - before.dailies.length,
    reviews: after.recent.filter(({ id }) => !before.recent.some((match) => match.id === id))
      .length,
    parts: checked.flatMap(([name, takeIn]) => (takeIn() ? [name] : [])),
  };
  return { ok: true, imported, isGuess: read.isGuess };
}
