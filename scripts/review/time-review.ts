// Reviews the record on standard input in a fresh process, as a new worker would, and times it.
import { readFileSync } from 'node:fs';
import { reviewMatch } from '@liars-dice/ai/review';
import { parseRecord } from '@liars-dice/rules';

const parsed = parseRecord(readFileSync(0, 'utf8'));
if (!parsed.ok) throw new Error(parsed.error.message);

const start = process.cpuUsage();
function secondsSoFar(): number {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

let firstGrade: number | undefined;
for (const { type } of reviewMatch(parsed.record, 0)) {
  if (type === 'grade') firstGrade ??= secondsSoFar();
}
console.log(firstGrade, secondsSoFar());
