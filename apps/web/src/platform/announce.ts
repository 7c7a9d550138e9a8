import { signal } from '@preact/signals';

/** Enough lines that fast bots cannot remove one before a screen reader has queued it. */
const LINES_KEPT = 8;

export const announcements = signal<readonly { id: number; text: string }[]>([]);

/** Says a sentence to screen readers, after whatever they are saying now. */
export function announce(text: string): void {
  const earlier = announcements.peek();
  const id = (earlier.at(-1)?.id ?? 0) + 1;
  announcements.value = [...earlier, { id, text }].slice(-LINES_KEPT);
}

export function clearAnnouncements(): void {
  announcements.value = [];
}
