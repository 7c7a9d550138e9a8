import { vi } from 'vitest';

/** Stands in for local storage. Modules that are imported afterwards start afresh, as in a new tab. */
export function fakeStorage(entries: Record<string, string> = {}): {
  stored: Record<string, string>;
  isFull: boolean;
} {
  const fake = { stored: { ...entries }, isFull: false };
  Object.setPrototypeOf(fake.stored, {
    getItem: (key: string) => fake.stored[key] ?? null,
    removeItem: (key: string) => delete fake.stored[key],
    setItem(key: string, text: string) {
      if (fake.isFull) throw new Error('Quota exceeded');
      fake.stored[key] = text;
    },
  });
  vi.stubGlobal('localStorage', fake.stored);
  vi.resetModules();
  return fake;
}
