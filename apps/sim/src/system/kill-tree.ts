import { spawnSync } from 'node:child_process';

/** Ends a bot's process together with whatever it started, such as the program under a shell. */
export function killTree(pid: number): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // It has already gone.
  }
}
