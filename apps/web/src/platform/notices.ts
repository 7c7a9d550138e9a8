import { signal } from '@preact/signals';

export interface Notice {
  /** A notice replaces an earlier one with the same id. */
  readonly id: string;
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** Goes away by itself after a few seconds. */
  readonly brief?: boolean;
}

const BRIEF_MS = 4000;

export const notices = signal<readonly Notice[]>([]);

export function dismissNotice(id: string): void {
  notices.value = notices.peek().filter((notice) => notice.id !== id);
}

/** Shows a banner above the current screen. */
export function showNotice(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ id }) => id !== notice.id), notice];
  if (notice.brief) setTimeout(() => dismissNotice(notice.id), BRIEF_MS);
}
