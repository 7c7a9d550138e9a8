import type { Finding } from '@liars-dice/ai/review';
import { useEffect, useState } from 'preact/hooks';
import type { AnalysisJob, AnalysisMessage } from './analysis-job';

export interface Analysis {
  readonly status: 'running' | 'done' | 'failed';
  readonly findings: readonly Finding[];
}

const JUST_STARTED: Analysis = { status: 'running', findings: [] };

/** Reports the job's progress until the returned function stops it. */
function startAnalysis(job: AnalysisJob, report: (analysis: Analysis) => void): () => void {
  let findings: readonly Finding[] = [];
  let worker: Worker | undefined;
  let frame = 0;
  const stop = (): void => {
    worker?.terminate();
    cancelAnimationFrame(frame);
  };
  const finish = (status: Analysis['status']): void => {
    stop();
    report({ status, findings });
  };
  try {
    worker = new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => finish('failed');
    worker.onmessage = ({ data }: MessageEvent<AnalysisMessage>) => {
      if (data.type === 'done') return finish('done');
      findings = [...findings, data];
      // Findings come in bursts, and one drawing a frame is enough.
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => report({ status: 'running', findings }));
    };
    worker.postMessage(job);
  } catch {
    finish('failed');
  }
  return stop;
}

/** Streams a job's findings from a worker of its own. A new `job` object starts afresh. */
export function useAnalysis(job: AnalysisJob): Analysis {
  const [latest, setLatest] = useState<{ job: AnalysisJob; analysis: Analysis }>();
  useEffect(() => startAnalysis(job, (analysis) => setLatest({ job, analysis })), [job]);
  return latest?.job === job ? latest.analysis : JUST_STARTED;
}
