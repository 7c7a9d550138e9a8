import { type AnalysisJob, type AnalysisMessage, runJob } from './analysis-job';

const send = (message: AnalysisMessage): void => postMessage(message);

addEventListener('message', ({ data }: MessageEvent<AnalysisJob>) => {
  for (const finding of runJob(data)) send(finding);
  send({ type: 'done' });
});
