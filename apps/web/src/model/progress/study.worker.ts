import { matchAccuracy, tells } from '@liars-dice/ai/review';
import type { StudyJob } from './study';

addEventListener('message', ({ data: { type, played } }: MessageEvent<StudyJob>) => {
  postMessage(type === 'tells' ? tells([...played]) : matchAccuracy(played.record, played.seat));
});
