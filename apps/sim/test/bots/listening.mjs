// A version 2 cmd: bot that logs all that it hears. It calls with the chance `eager`, which it declares.
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const say = (message) => console.log(JSON.stringify(message));
let eager;
for await (const line of createInterface({ input: process.stdin })) {
  appendFileSync(`heard-${process.pid}`, `${line}\n`);
  const { type, constants, legalMoves, random } = JSON.parse(line);
  if (type === 'hello')
    say({ type: 'ready', version: 2, constants: { eager: { value: 1, min: 0, max: 1 } } });
  if (type === 'matchStart') ({ eager } = constants);
  if (type === 'turn')
    say(legalMoves.at(random < eager && legalMoves.at(-1).type !== 'bid' ? -1 : 0));
}
