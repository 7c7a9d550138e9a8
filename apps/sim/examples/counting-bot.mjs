// A cmd: bot. Run it with: liars-sim duel "cmd:node counting-bot.mjs" easy
import { createInterface } from 'node:readline';

/** How many more dice than the bid claims we expect to be on the table. */
function margin({ hand, table }, { quantity, face, wild }) {
  const held = hand.filter((die) => die === face || (die === 1 && wild)).length;
  const unseen = table.diceCounts.reduce((sum, dice) => sum + dice) - hand.length;
  return held + unseen / (wild ? 3 : 6) - quantity;
}

function choose({ view, legalBids }) {
  const standing = view.table.bids.at(-1);
  const [safest] = legalBids.toSorted((a, b) => margin(view, b) - margin(view, a));
  if (!safest || (standing && margin(view, standing) < -1)) return { type: 'challenge' };
  return { type: 'bid', ...safest };
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  const reply = message.type === 'hello' ? { type: 'ready', version: 1 } : choose(message);
  console.log(JSON.stringify(reply));
}
