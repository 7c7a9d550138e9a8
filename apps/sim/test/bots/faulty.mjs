// A cmd: bot that bids low and calls, with the fault that its argument names.
import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const say = (message) => console.log(JSON.stringify(message));
const fault = process.argv[2];

const FAULTS = {
  crash() {
    throw new Error('out of luck');
  },
  hang() {
    writeFileSync('hanging', '');
    for (;;);
  },
  illegal: () => say({ type: 'bid', quantity: 99, face: 2 }),
  chatter: () => console.log('thinking...'),
  flood: () => process.stdout.write('x'.repeat(200_000)),
  roll: () => say({ type: 'roll', hands: [[6], [6]] }),
};

writeFileSync('bot.pid', String(process.pid));
let matches = 0;
for await (const line of createInterface({ input: process.stdin })) {
  const { type, view, legalBids } = JSON.parse(line);
  if (type === 'hello') {
    say({ type: 'ready', version: fault === 'future' ? 3 : 1 });
    continue;
  }
  const { bids, round } = view.table;
  if (round === 1 && bids.length < 2) matches++;
  if (fault === 'third-match' && matches === 3) process.exit(3);
  const move = bids.length > 0 ? { type: 'challenge' } : { type: 'bid', ...legalBids[0] };
  if (fault in FAULTS) FAULTS[fault]();
  else if (fault === 'afterthought') console.log(`${JSON.stringify(move)}\nthat was easy`);
  else if (fault === 'preamble') console.log(`let me see\n${JSON.stringify(move)}`);
  else say(move);
}
