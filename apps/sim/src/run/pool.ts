import Tinypool from 'tinypool';
import { UserError } from '../system/user-error';
import { endBots } from './bot-channel';

/** Enough to keep every worker busy behind one slow task, and few enough to keep memory flat. */
const TASKS_AHEAD_PER_WORKER = 8;

/** Runs the tasks that worker.ts lists. Inputs and results cross threads, so they are plain data. */
export interface Pool {
  readonly workers: number;
  run<In, Out>(task: (input: In) => Out | Promise<Out>, input: In): Promise<Out>;
  /** Runs tasks side by side and yields their results in the order of the inputs. */
  inOrder<In, Out>(
    task: (input: In) => Out | Promise<Out>,
    inputs: Iterable<In>,
  ): AsyncGenerator<Out>;
  close(): Promise<void>;
}

export function createPool(workers: number): Pool {
  const threads = new Tinypool({
    filename: new URL('./worker.js', import.meta.url).href,
    minThreads: 1,
    maxThreads: workers,
    idleTimeout: 60_000,
    // Left alone, V8 keeps enlarging each worker's nursery, and memory creeps up over a long run.
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
  });

  const run: Pool['run'] = ({ name }, input) => {
    const result = threads.run({ name, input }).catch((error: unknown) => {
      // An error loses its class on the way between threads.
      const isUsers = error instanceof Error && error.stack?.startsWith('UserError');
      throw isUsers
        ? new UserError(error.message, Array.isArray(error.cause) ? error.cause : [])
        : error;
    });
    // Tasks that an early stop abandons are rejected with nobody waiting for them.
    result.catch(() => {});
    return result;
  };

  return {
    workers,
    run,
    async *inOrder(task, inputs) {
      const pending = [];
      for (const input of inputs) {
        pending.push(run(task, input));
        if (pending.length >= workers * TASKS_AHEAD_PER_WORKER) yield* pending.splice(0, 1);
      }
      yield* pending;
    },
    async close() {
      threads.cancelPendingTasks();
      await threads.destroy();
      await endBots();
    },
  };
}
