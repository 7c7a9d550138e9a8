import {
  onChangeElsewhere,
  readText,
  removeText,
  setAside,
  warnCannotSave,
  writeText,
} from '../../platform/storage/safe-storage';
import { randomToken } from '../match/match-options';
import { formatSave, type Save } from './save-format';

const KEY = 'match';
const writer = randomToken();

/** What this tab last read or wrote. Anything else in the slot is another tab's work. */
let known = readText(KEY);
/** An unreadable save that there was no room to move, and that must not be written over. */
let untouchable: string | null = null;

export function peekSave(): string | null {
  const text = readText(KEY);
  return text === untouchable ? null : text;
}

/** Reads the slot, and makes it this tab's to write. */
export function claimSave(): string | null {
  known = readText(KEY);
  return peekSave();
}

export function isHeldElsewhere(): boolean {
  const text = peekSave();
  return text !== null && text !== known;
}

function isBlocked(): boolean {
  return untouchable !== null && readText(KEY) === untouchable;
}

/** Returns false, and writes nothing, if another tab has taken the slot. */
export function writeSave(save: Save): boolean {
  if (isHeldElsewhere()) return false;
  const text = formatSave(save, writer);
  if (isBlocked()) warnCannotSave();
  else if (writeText(KEY, text)) known = text;
  return true;
}

export function clearSave(): void {
  if (!isHeldElsewhere() && !isBlocked()) removeText(KEY);
}

export function setSaveAside(): void {
  if (!setAside(KEY)) untouchable = readText(KEY);
}

export function onSaveChangedElsewhere(listener: () => void): void {
  onChangeElsewhere(KEY, listener);
}
