import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { checkWritable, writeWhole } from '../system/files';
import { note, resultWentUnread } from '../system/terminal';
import { causeOf, UserError } from '../system/user-error';
import { digest } from './digest';
import type { Job, RunOptions } from './job';
import { checked, firstDifference, formatRunFile, type RunFile, readRunFile } from './run-file';

const AUTOMATIC_FOLDER = '.liars-sim';
const SAVE_EVERY_MS = 1000;

export interface Checkpoint<State> {
  readonly path: string;
  /** The state to start from: the saved one under --resume, else the job's first. */
  readonly start: State;
  /** Saves if the last save is old enough. */
  offer(state: State): void;
  /** Saves now, and says whether there is a checkpoint to resume from. */
  save(state: State): boolean;
  /** For after the result is out. Keeps a checkpoint that the user named, and removes an automatic one. */
  finish(state: State): void;
}

function load<State>(path: string, job: Job<State>): State {
  const file = readRunFile(path);
  const difference =
    firstDifference({ command: file.command }, { command: job.command }) ??
    firstDifference(file.settings, job.settings);
  if (difference !== undefined) {
    throw new UserError(
      `${path} belongs to another run: ${difference}. Repeat that run's settings, or name another --checkpoint.`,
    );
  }
  return checked(path, job.stateSchema, file.state);
}

function removeAutomatic(path: string): void {
  try {
    rmSync(path);
    rmdirSync(AUTOMATIC_FOLDER);
  } catch {
    // A short run never saved one, and other runs may still be using the folder.
  }
}

/** The checkpoints that `--resume` could mean. One that does not open is reported if it is used. */
export function checkpointsToResume(
  command: string,
  { checkpoint, resume }: RunOptions,
): RunFile[] {
  if (!resume) return [];
  const opened = <Found>(open: () => Found[]): Found[] => {
    try {
      return open();
    } catch {
      return [];
    }
  };
  const automatic = (): string[] =>
    readdirSync(AUTOMATIC_FOLDER)
      .filter((name) => name.startsWith(`${command}-`))
      .map((name) => join(AUTOMATIC_FOLDER, name));
  const paths = checkpoint === undefined ? opened(automatic) : [checkpoint];
  return paths.flatMap((path) => opened(() => [readRunFile(path)]));
}

export function openCheckpoint<State>(job: Job<State>, options: RunOptions): Checkpoint<State> {
  const named = options.checkpoint !== undefined;
  const path =
    options.checkpoint ?? join(AUTOMATIC_FOLDER, `${job.command}-${digest(job.settings)}.json`);
  if (named) checkWritable(path);
  const saved = existsSync(path) && (named || options.resume) ? load(path, job) : undefined;
  const resumed = options.resume ? saved : undefined;
  if (resumed !== undefined) note(`Resuming from ${path}.`);
  else if (options.resume)
    note(
      `No checkpoint ${named ? `at ${path}` : 'has these settings'}, so this run starts from the beginning.`,
    );
  else if (existsSync(path)) note(`Starting afresh. Add --resume to carry on from ${path}.`);

  // Forgetting --resume must not cost the progress of an earlier attempt.
  let savedProgress = -1;
  try {
    if (existsSync(path)) savedProgress = job.done(saved ?? load(path, job));
  } catch {
    // A damaged automatic checkpoint holds nothing worth keeping.
  }
  let savedAt = performance.now();
  let warned = false;

  function write(state: State): void {
    savedAt = performance.now();
    if (job.done(state) >= savedProgress)
      writeWhole(path, formatRunFile(job.command, job.settings, state));
  }

  function save(state: State): boolean {
    try {
      write(state);
      return true;
    } catch (error) {
      if (!warned) note(`The checkpoint was not saved: ${causeOf(error)}`);
      warned = true;
      return false;
    }
  }

  return {
    path,
    start: resumed ?? job.initial,
    save,
    offer(state) {
      if (performance.now() - savedAt >= SAVE_EVERY_MS) save(state);
    },
    finish(state) {
      if (named) write(state);
      else if (resultWentUnread()) save(state);
      else removeAutomatic(path);
    },
  };
}
