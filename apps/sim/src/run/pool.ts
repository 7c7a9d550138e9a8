import { BroadcastChannel } from 'node:worker_threads';
import Tinypool from 'tinypool';
import { UserError } from '../system/user-error';
import { endBots } from './bot-channel';
import { digest, type SavedTasks } from './run-file';
import { TASK_CHANNEL, type Task, type TaskReport, type TaskRequest } from './task';

/** Enough to keep every worker busy behind one slow task, and few enough to keep memory flat. */
const TASKS_AHEAD_PER_WORKER = 8;

/** A task whose work is not yet in the job's state. */
interface Entry {
  readonly name: string;
  readonly input: unknown;
  readonly size: number;
  key?: string;
  share: number;
  result?: unknown;
  /** The share that `result` holds. */
  keptShare?: number;
  stage: 'running' | 'finished' | 'yielded';
}

function keyOf(entry: Entry): string {
  entry.key ??= digest([entry.name, entry.input]);
  return entry.key;
}

/** Runs tasks on the workers. */
export class Pool {
  private readonly threads: Tinypool;
  private readonly channel = new BroadcastChannel(TASK_CHANNEL);
  private readonly entries = new Map<number, Entry>();
  /** What the checkpoint holds of tasks that this run has not yet come to. */
  private readonly saved: Map<string, SavedTasks[string]>;
  private lastId = 0;

  constructor(
    readonly workers: number,
    saved: SavedTasks = {},
  ) {
    this.saved = new Map(Object.entries(saved));
    this.threads = new Tinypool({
      filename: new URL('./worker.js', import.meta.url).href,
      minThreads: 1,
      maxThreads: workers,
      idleTimeout: 60_000,
      // Left alone, V8 keeps enlarging the nursery, and lets garbage fill four times what is live.
      // It collects sooner under a lower limit. Fine-tuning, with its solved rounds, keeps about 60 MB.
      resourceLimits: { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 1024 },
    });
    this.channel.onmessage = (event) => {
      const { id, share, soFar }: TaskReport = Object(event).data;
      const entry = this.entries.get(id);
      if (entry?.stage !== 'running') return;
      entry.share = share;
      if (soFar) Object.assign(entry, { result: soFar, keptShare: share });
    };
  }

  /** For a task so short that it need not be saved. */
  run<In, Out>({ name }: Task<In, Out>, input: In): Promise<Out> {
    return this.start({ id: ++this.lastId, name, input });
  }

  /**
   * Runs tasks side by side and yields their results, which must be JSON, in the order of the
   * inputs. Until the job next yields a state, checkpoints keep each result or its last `soFar`.
   * `sizeOf` says how much of the job's `total` a task is.
   */
  async *inOrder<In, Out, Part = Out>(
    { name }: Task<In, Out, Part>,
    inputs: Iterable<In>,
    sizeOf?: (input: In) => number,
  ): AsyncGenerator<Out> {
    const pending: (() => Promise<Out>)[] = [];
    for (const input of inputs) {
      pending.push(
        this.track({ name, input, size: sizeOf?.(input) ?? 0, share: 0, stage: 'running' }),
      );
      if (pending.length < this.workers * TASKS_AHEAD_PER_WORKER) continue;
      for (const take of pending.splice(0, 1)) yield take();
    }
    for (const take of pending) yield take();
  }

  /** The results so far of the tasks that `inOrder` has begun and not yet yielded. */
  underway<In, Out>(task: Task<In, Out>): { input: In; result: Out }[] {
    return [...this.entries.values()]
      .filter(({ name, result, stage }) => name === task.name && result && stage !== 'yielded')
      .map(({ input, result }) => ({ input: input as In, result: result as Out }));
  }

  /** Lets go of the results that were yielded, now that the job's state has them. */
  settle(): void {
    for (const [id, { stage }] of this.entries) if (stage === 'yielded') this.entries.delete(id);
  }

  /** How much of the job's `total` is done beyond its state. */
  done(): number {
    let done = 0;
    for (const { size, share } of this.entries.values()) done += size * share;
    for (const { size, share } of this.saved.values()) done += size * share;
    return done;
  }

  toSave(): SavedTasks {
    const tasks = Object.fromEntries(this.saved);
    for (const entry of this.entries.values()) {
      const { size, keptShare: share, result, stage } = entry;
      if (share !== undefined)
        tasks[keyOf(entry)] = { size, share, result, finished: stage !== 'running' };
    }
    return tasks;
  }

  async close(): Promise<void> {
    this.threads.cancelPendingTasks();
    await this.threads.destroy();
    await endBots();
    this.channel.close();
  }

  /** Starts a task from wherever the checkpoint left it, and returns the way to take its result. */
  private track<Out>(entry: Entry): () => Promise<Out> {
    const id = ++this.lastId;
    const { name, input } = entry;
    const saved = this.saved.size > 0 ? this.saved.get(keyOf(entry)) : undefined;
    if (saved) {
      this.saved.delete(keyOf(entry));
      Object.assign(entry, { share: saved.share, keptShare: saved.share, result: saved.result });
    }
    this.entries.set(id, entry);
    const running: Promise<Out> = saved?.finished
      ? Promise.resolve(saved.result as Out)
      : this.start({ id, name, input, earlier: saved?.result });
    running.then(
      (result) => Object.assign(entry, { result, share: 1, keptShare: 1, stage: 'finished' }),
      () => {},
    );
    return async () => {
      const result = await running;
      entry.stage = 'yielded';
      return result;
    };
  }

  private start<Out>(request: TaskRequest): Promise<Out> {
    const result = this.threads.run(request).catch((error: unknown) => {
      // An error loses its class on the way between threads.
      const isUsers = error instanceof Error && error.stack?.startsWith('UserError');
      throw isUsers
        ? new UserError(error.message, Array.isArray(error.cause) ? error.cause : [])
        : error;
    });
    // Tasks that an early stop abandons are rejected with nobody waiting for them.
    result.catch(() => {});
    return result;
  }
}
