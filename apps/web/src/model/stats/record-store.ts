import { type ReadonlySignal, signal } from '@preact/signals';
import { downloadText } from '../../platform/download';
import { showNotice } from '../../platform/notices';
import {
  askToPersist,
  keysFrom,
  onChangeElsewhere,
  readText,
  removeText,
  SET_ASIDE,
  setAside,
  writeText,
} from '../../platform/storage/safe-storage';
import type { FinishedMatch } from '../match/match-options';
import { formatStatistics, mergeStatistics, NO_STATISTICS, type Statistics } from './statistics';
import { parseStatistics } from './statistics-parser';

const KEY = 'statistics';

export function downloadSetAside(text: string): void {
  downloadText('liars-dice-set-aside.json', text);
}

/** Undefined while storage holds something unreadable that could not be moved out of the way. */
function readStored(): Statistics | undefined {
  const text = readText(KEY);
  if (text === null) return NO_STATISTICS;
  const parsed = parseStatistics(text);
  if (parsed.ok) return parsed.statistics;
  if (!setAside(KEY)) return undefined;
  showNotice(
    parsed.problem.code === 'newer-version' ? 'record-newer-version' : 'record-damaged',
    () => downloadSetAside(text),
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
  const saved = stored !== undefined && writeText(KEY, formatStatistics(merged));
  if (saved) askToPersist();
  return { merged, saved };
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

/** Stored records that could not be read when they were found. They stay until they are deleted. */
export function setAsideRecords(): { text: string; remove: () => void }[] {
  return keysFrom(KEY + SET_ASIDE)
    .sort()
    .map((key) => ({ text: readText(key) ?? '', remove: () => removeText(key) }));
}

// A tab of an older release sets this release's record aside as newer. Here it reads, and comes back.
for (const { text, remove } of setAsideRecords()) {
  const parsed = parseStatistics(text);
  if (parsed.ok && importStatistics(parsed.statistics)) remove();
}
