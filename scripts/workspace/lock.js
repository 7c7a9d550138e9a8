import { readFileSync, rmSync, writeFileSync } from 'node:fs';

const POLL_MILLISECONDS = 200;

/**
 * @param {unknown} error
 * @param {string} code
 * @returns {boolean}
 */
function hasCode(error, code) {
  return error instanceof Error && 'code' in error && error.code === code;
}

/**
 * @param {string} path
 * @returns {boolean} Whether the process that took the lock has ended without freeing it.
 */
function isAbandoned(path) {
  try {
    const holder = Number(readFileSync(path, 'utf8'));
    // Signal 0 only asks whether the process exists.
    if (holder > 0) process.kill(holder, 0);
    return holder === process.pid;
  } catch (error) {
    return hasCode(error, 'ESRCH');
  }
}

/**
 * Does `work` while no other process holds the lock file at `path`.
 * @param {string} path
 * @param {() => void} work
 * @returns {void}
 */
export function withLock(path, work) {
  for (let attempt = 0; ; attempt++) {
    try {
      writeFileSync(path, `${process.pid}`, { flag: 'wx' });
      break;
    } catch (error) {
      if (!hasCode(error, 'EEXIST')) throw error;
    }
    if (isAbandoned(path)) rmSync(path, { force: true });
    else if (attempt === 0) console.error(`Waiting for another install or build (${path}).`);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MILLISECONDS);
  }
  const release = () => rmSync(path, { force: true });
  process.once('exit', release);
  work();
  process.off('exit', release);
  release();
}
