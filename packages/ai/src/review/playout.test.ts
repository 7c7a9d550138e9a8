import { project } from '@liars-dice/projection';
import { applyAction, replayRecord, seededRandom } from '@liars-dice/rules';
import { expect, test } from 'vitest';
import { scripted } from '../../test/scripted-record';
import { decide } from '../bot/policy';
import { TIERS } from '../personas/tiers';
import { Position, playOut } from './playout';

test.each([
  ['classic', '12346 23456: 3x2'],
  ['last-die', '22336 44456 12355: 3x2'],
] as const)('shares out the loss as the hard tier does on the engine: %s', (rules, round) => {
  const start = replayRecord(scripted(rules, round));
  const position = Position.at(start.table);
  const random = seededRandom('playouts');
  const rounds = 2500;
  const gaps = start.hands.map(() => 0);
  for (let played = 0; played < rounds; played++) {
    let match = start;
    while (match.table.phase === 'bidding') {
      const next = applyAction(match, decide(project(match, match.table.turn), TIERS.hard, random));
      if (!next.ok) throw new Error(next.error.message);
      match = next.match;
    }
    playOut(position, start.hands, random).forEach((loss, seat) => {
      gaps[seat]! += (loss + match.table.history[0]!.lifeChanges[seat]!) / rounds;
    });
  }
  expect(gaps.reduce((a, b) => a + b)).toBeCloseTo(0, 9);
  for (const gap of gaps) expect(Math.abs(gap)).toBeLessThan(0.05);
});
