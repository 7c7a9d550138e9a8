import { PassThrough } from 'node:stream';
import { afterEach, expect, it, vi } from 'vitest';
import { startProgress } from '../src/run/progress';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function drawnAfterResuming(isTTY) {
  vi.useFakeTimers();
  const stderr = Object.assign(new PassThrough(), { isTTY, columns: 80 });
  vi.spyOn(process, 'stderr', 'get').mockReturnValue(stderr);
  const progress = startProgress(20_000, 10_000, 'matches');
  vi.advanceTimersByTime(10_000);
  progress.update(11_000);
  vi.advanceTimersByTime(1000);
  progress.stop();
  return String(stderr.read() ?? '');
}

it('shows a terminal the time left, from the pace since the run resumed', () => {
  expect(drawnAfterResuming(true)).toContain('55%  11,000 of 20,000 matches  1m30s left');
});

it('draws nothing into a file or a pipe', () => {
  expect(drawnAfterResuming(false)).toBe('');
});
