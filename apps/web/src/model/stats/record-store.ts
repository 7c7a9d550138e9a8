import { type ReadonlySignal, signal } from '@preact/signals';
import { downloadText } from '../../platform/download';
import { showNotice } from '../../platform/notices';
import {
  onChangeElsewhere,
  readText,
  setAside,
  writeText,
} from '../../platform/storage/safe-storage';
import type { FinishedMatch } from '../match/match-options';
import { formatStatistics, mergeStatistics, NO_STATISTICS, type Statistics } from './statistics';
import { parseStatistics } from './statistics-parser';

const KEY = 'statistics';

/** Undefined while storage holds something unreadable that could not be moved out of the way. */
function readStored(): Statistics | undefined {
  const text = readText(KEY);
  if (text === null) return NO_STATISTICS;
  const parsed = parseStatistics(text);
  if (parsed.ok) return parsed.statistics;
  if (!setAside(KEY)) return undefined;
  showNotice(
    parsed.problem.code === 'newer-version' ? 'record-newer-version' : 'record-damaged',
    () => downloadText('liars-dice-set-aside.json', text),
  );
  return NO_STATISTICS;
}

const state = signal(readStored() ?? NO_STATISTICS);
export const statistics: ReadonlySignal<Statistics> = state;

onChangeElsewhere(KEY, () => {
  // Another tab may be a newer release, so what cannot be read here is left where it is.
  const parsed = parseStatistics(readText(KEY) ?? '');
  if (parsed.ok) state.value = mergeStatistics(state.value, parsed.statistics);
});

/** Merges with what is stored at this moment, so that two tabs never overwrite each other. */
function save(addition: Statistics): { merged: Statistics; saved: boolean } {
  const stored = readStored();
  const merged = mergeStatistics(mergeStatistics(stored ?? NO_STATISTICS, state.peek()), addition);
  return { merged, saved: stored !== undefined && writeText(KEY, formatStatistics(merged)) };
}

/** If storage refuses it, the addition still shows, and can be exported, until the page closes. */
export function addStatistics(addition: Statistics): void {
  // One entry that cannot be read back would cost the whole record.
  if (!parseStatistics(formatStatistics(addition)).ok) return;
  state.value = save(addition).merged;
}

/** All or nothing: false means that storage refused it and nothing changed. */
export function importStatistics(addition: Statistics): boolean {
  const { merged, saved } = save(addition);
  if (saved) state.value = merged;
  return saved;
}

export function findRecentMatch(id: string): FinishedMatch | undefined {
  return state.value.recent.find((match) => match.id === id);
}
