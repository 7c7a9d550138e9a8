// Whole matches as text that a person can check against the rules. After a deliberate change,
// `vitest run --update` rewrites them, and the diff shows what the change did to play.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { accepted } from '../test/play';
import { thorough } from '../test/properties';
import { explainRound, formatBid, legalBids, parseRecord, replayRecord } from '.';

function options({ table }) {
  const bids = legalBids(table).map(formatBid);
  return bids.length === 0 ? 'no bid left' : `${bids.length} bids, ${bids[0]} to ${bids.at(-1)}`;
}

function reveal({ table }) {
  const { hands, count, verdict, loser, eliminated } = explainRound(table.history.at(-1));
  const mark = ({ face, role }) =>
    ({ match: `[${face}]`, wild: `(${face})`, none: ` ${face} ` })[role];
  return [
    ...hands.map(
      (hand) =>
        `    seat ${hand.seat}  ${hand.dice.map(mark).join('')}  gives ${hand.count} ${hand.special ?? ''}`,
    ),
    `    count ${count}, ${verdict}: seat ${loser} loses${eliminated === null ? '' : ' and is out'}`,
  ];
}

function transcript(record) {
  const lines = record.actions.flatMap((action, index) => {
    const before = replayRecord(record, index);
    const { round, lives } = before.table;
    if (action.type === 'roll') return ['', `Round ${round}, lives ${lives.join(' ')}`];
    const move = action.type === 'bid' ? `bids ${formatBid(action)}` : 'challenges';
    const line = `  seat ${action.seat} ${move.padEnd(12)} (${options(before)})`;
    return action.type === 'bid' ? [line] : [line, ...reveal(replayRecord(record, index + 1))];
  });
  const head = [
    JSON.stringify(record.rules),
    '[matching die] (wild 1), and n marks a no-wilds bid',
  ];
  const end = `Seat ${replayRecord(record).table.winner} wins`;
  return [...head, ...lines, '', end, ''].map((line) => line.trimEnd()).join('\n');
}

describe.runIf(thorough)('the golden playthrough', () => {
  it.each(['classic', 'wilds', 'last-die', 'custom'])('of %s is unchanged', async (name) => {
    const text = readFileSync(
      new URL(`../fixtures/record-v1-${name}.json`, import.meta.url),
      'utf8',
    );
    const { record } = accepted(parseRecord(text));
    await expect(transcript(record)).toMatchFileSnapshot(`../fixtures/playthrough-${name}.txt`);
  });
});
