import type { Tell } from '@liars-dice/ai/review';
import type { MatchRecord } from '@liars-dice/rules';

export interface Played {
  readonly record: MatchRecord;
  readonly seat: number;
}

export type StudyJob =
  | { readonly type: 'accuracy'; readonly played: Played }
  | { readonly type: 'tells'; readonly played: readonly Played[] };

interface Answers {
  readonly accuracy: number | null;
  readonly tells: Tell[];
}

/** Runs a job in a worker of its own, so that the screen and the bots never wait for it. */
export function study<Job extends StudyJob>(job: Job): Promise<Answers[Job['type']]> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL('./study.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Answers[Job['type']]>) => {
      worker.terminate();
      resolve(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      reject(new Error(event.message));
    };
    worker.postMessage(job);
  });
}
