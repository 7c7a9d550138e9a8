import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { accepted, randomMove, refusal, viaJson } from '../../rules/test/play';
import { damaged, forAll, junk, setups } from '../../rules/test/properties';
import { createHost, restoreHost } from '.';

const first = JSON.parse(
  readFileSync(new URL('../fixtures/snapshot-v1.json', import.meta.url), 'utf8'),
);

function playOn(host, steps) {
  for (let step = 0; step < steps && host.table().phase !== 'over'; step++) {
    const seat = host.seatToMove();
    accepted(
      seat === null ? host.roll() : host.play(seat, randomMove(host.table(), host.botRandom())),
    );
  }
  return host;
}

it('changes no die and no move, wherever the match is saved and restored', () => {
  forAll(40, [setups, fc.nat(40)], (setup, steps) => {
    const saved = viaJson(playOn(createHost(setup), steps).snapshot());
    const { host } = accepted(restoreHost(saved));
    expect(playOn(host, 1000).snapshot()).toEqual(playOn(createHost(setup), 1000).snapshot());
  });
});

it('still opens a snapshot of the first version, with the same dice to come', () => {
  const { host } = accepted(restoreHost(first));
  expect(host.snapshot()).toEqual(first);
  expect(host.view(1)).toMatchObject({
    hand: [6, 6, 4, 6, 6],
    table: { round: 2, turn: 1, lives: [2, 3, 3] },
  });
});

it.each([
  [null, 'snapshot-malformed: This is no host snapshot: its format is not "liars-dice-host".'],
  [
    first.record,
    'snapshot-malformed: This is no host snapshot: its format is not "liars-dice-host".',
  ],
  [
    { ...first, version: 2 },
    'snapshot-newer-version: The snapshot has version 2, and this release reads up to 1.',
  ],
  [{ ...first, version: '2' }, 'snapshot-malformed: version must be 1.'],
  [{ ...first, version: 0 }, 'snapshot-malformed: version must be 1.'],
  [{ ...first, seed: 7 }, 'snapshot-malformed: seed must be a string.'],
  [
    { ...first, record: { ...first.record, opener: 1 } },
    'record-illegal-action: Action 1: Seat 1 is to move, but got 0.',
  ],
])('names the cause of a refusal (%#)', (snapshot, reason) => {
  expect(refusal(restoreHost(snapshot))).toBe(reason);
});

it('refuses a snapshot that cannot be read', () => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  expect(refusal(restoreHost(proxy))).toBe('snapshot-malformed: The snapshot is not plain JSON.');
});

it('gives a coded error or a host that plays on, whatever the damage', () => {
  forAll(500, [fc.oneof(junk, damaged(first))], (snapshot) => {
    const result = restoreHost(snapshot);
    if (result.ok) expect(playOn(result.host, 1000).table().phase).toBe('over');
    else expect(refusal(result)).toMatch(/^(snapshot|record)-[a-z-]+: \S/);
  });
});
