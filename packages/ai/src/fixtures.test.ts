import { project } from '@liars-dice/projection';
import { formatBid, parseRecord, replayRecord } from '@liars-dice/rules';
import { expect, it } from 'vitest';
import { accepted } from '../../rules/test/play';
import trained from '../fixtures/persona-with-scorer-v1.json';
import second from '../fixtures/persona-with-scorer-v2.json';
import golden from '../fixtures/policies-v1.json';
import secondPolicies from '../fixtures/policies-v2.json';
import { parsePersona, policy } from '.';

const written = ({ action, probability }) =>
  `${action.type === 'bid' ? formatBid(action) : action.type}=${probability.toPrecision(9)}`;

it.each([...Object.entries(golden.personas), ['own scorer', trained]])(
  'plays the version 1 persona "%s" as the release that wrote it did',
  (name, file) => {
    const { persona } = accepted(parsePersona(file));
    expect(persona).toEqual(file);
    for (const { record, positions } of golden.matches) {
      for (const { step, policies } of positions) {
        const match = replayRecord(accepted(parseRecord(record)).record, step);
        const choices = policy(project(match, match.table.turn), persona);
        expect(choices.map(written).join(' ')).toBe(policies[name]);
      }
    }
  },
);

it('plays a version 2 persona with its own scorer as it first did', () => {
  const { persona } = accepted(parsePersona(second));
  expect(persona).toEqual(second);
  const played = golden.matches.map(({ record, positions }) =>
    positions.map(({ step }) => {
      const match = replayRecord(accepted(parseRecord(record)).record, step);
      return policy(project(match, match.table.turn), { ...persona, grudge: 0 })
        .map(written)
        .join(' ');
    }),
  );
  expect(played).toEqual(secondPolicies);
});
