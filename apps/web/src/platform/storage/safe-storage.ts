import { showNotice } from '../notices';

const PREFIX = 'liars-dice:';
/** Between a key and a number, it names a value that could not be read. */
export const SET_ASIDE = ':set-aside:';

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

/** The keys that begin with `start`. */
export function keysFrom(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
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
  while (![null, text].includes(readText(`${key}${SET_ASIDE}${slot}`))) slot += 1;
  if (!writeText(`${key}${SET_ASIDE}${slot}`, text)) return false;
  removeText(key);
  return true;
}

let hasAskedToPersist = false;

/** Asks the browser not to clear the game's storage by itself. Some ask the player in turn. */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  globalThis.navigator?.storage?.persist?.().catch(() => undefined);
}

export async function isStorageSafe(): Promise<boolean> {
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  return isInstalled || !!(await navigator.storage?.persisted?.().catch(() => false));
}

/** Calls back when another tab changes a key that begins with `start`. */
export function onChangeElsewhere(start: string, listener: () => void): void {
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key === null || event.key.startsWith(PREFIX + start)) listener();
  });
}
