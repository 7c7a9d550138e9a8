import { showNotice } from '../notices';

const PREFIX = 'liars-dice:';

let hasWarned = false;

/** Says, once a visit, that nothing is being saved. */
export function warnCannotSave(): void {
  if (!hasWarned) showNotice('cannot-save');
  hasWarned = true;
}

export function hasFailedToSave(): boolean {
  return hasWarned;
}

/** The stored text, or null when there is none or storage is blocked. */
export function readText(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Stores text. When storage is full or blocked, tells the player and returns false. */
export function writeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    warnCannotSave();
    return false;
  }
}

export function removeText(key: string): void {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/** Moves an unreadable value to a key of its own. False means that it is still where it was. */
export function setAside(key: string): boolean {
  const text = readText(key);
  if (text === null) return true;
  let slot = 1;
  while (![null, text].includes(readText(`${key}:set-aside:${slot}`))) slot += 1;
  if (!writeText(`${key}:set-aside:${slot}`, text)) return false;
  removeText(key);
  return true;
}

/** Calls back when another tab changes the key. */
export function onChangeElsewhere(key: string, listener: () => void): void {
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key === null || event.key === PREFIX + key) listener();
  });
}
