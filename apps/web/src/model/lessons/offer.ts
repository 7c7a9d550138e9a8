import { readText, writeText } from '../../platform/storage/safe-storage';

const KEY = 'tutorial-offered';

/** Until the player has taken the tutorial, turned it down, or finished a match without it. */
export function isTutorialDue(): boolean {
  return readText(KEY) === null && readText('statistics') === null;
}

export function withdrawOffer(): void {
  writeText(KEY, '1');
}
