import { project } from '@liars-dice/projection';
import { expect, it } from 'vitest';
import { accepted, position } from '../../rules/test/play';
import trained from '../fixtures/persona-with-scorer-v1.json';
import { parsePersona, policy } from '.';

it('still plays by a persona and scorer weights of the first version', () => {
  const { persona } = accepted(parsePersona(trained));
  expect(persona).toEqual(trained);
  const view = project(position('classic', '22334 61155', '3x2'), 1);
  const choices = policy(view, persona);
  expect(choices.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1);
  expect(choices).not.toEqual(policy(view, { ...persona, judgement: 0 }));
});
