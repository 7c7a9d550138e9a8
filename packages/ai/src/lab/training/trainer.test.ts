import { seededRandom } from '@liars-dice/rules';
import { describe, expect, it } from 'vitest';
import { thrownBy, viaJson } from '../../../../rules/test/play';
import { playMatch, winRate } from '../../../test/play';
import { TIERS } from '../..';
import { Deliberation } from '../../bot/deliberation';
import { WEIGHT_COUNT } from '../../scorer/v1/network';
import { Trainer } from '..';
import { Backprop } from './backprop';
import { LEARNER } from './curriculum';

describe("the scorer's gradient", () => {
  it('matches a numerical one in every weight', () => {
    const random = seededRandom('gradient');
    const weights = Float64Array.from({ length: WEIGHT_COUNT }, () => (random() - 0.5) / 4);
    const persona = { ...LEARNER, temperature: 0.3 };
    const { views } = playMatch('wilds', [TIERS.medium, TIERS.easy, TIERS.easy], 'gradient');
    const view = views.findLast(({ table }) => table.bids.length === 3);
    const deliberation = new Deliberation();
    const logChanceOfFirst = () => {
      deliberation.run(view, persona, weights);
      return Math.log(deliberation.probabilities[0]);
    };

    logChanceOfFirst();
    const backprop = new Backprop(weights);
    backprop.add(
      deliberation,
      persona.judgement,
      deliberation.probabilities.map((chance, index) => (index === 0 ? 1 : 0) - chance),
    );
    const nudge = 1e-6;
    const errors = backprop.gradient.map((slope, at) => {
      weights[at] += nudge;
      const above = logChanceOfFirst();
      weights[at] -= 2 * nudge;
      const below = logChanceOfFirst();
      weights[at] += nudge;
      return Math.abs(slope - (above - below) / (2 * nudge));
    });
    expect(backprop.gradient.filter((slope) => Math.abs(slope) > 1e-4).length).toBeGreaterThan(
      1000,
    );
    expect(Math.max(...errors)).toBeLessThan(1e-7);
  });
});

describe('a trainer', () => {
  const plan = { seed: 'test', rounds: 8000, entropy: 0.06 };
  const trained = (rounds, state, seed = plan.seed) => {
    const trainer = new Trainer({ ...plan, seed }, state);
    trainer.trainTo(rounds);
    return trainer;
  };

  it('ends in the same place whether or not it was stopped, and elsewhere on another seed', () => {
    const unbroken = trained(700).state();
    expect(trained(700, viaJson(trained(300).state())).state()).toEqual(unbroken);
    expect(trained(700, undefined, 'other').state().weights).not.toEqual(unbroken.weights);
  });

  it('learns to beat its untrained self', () => {
    const bot = (trainer) => ({ ...TIERS.hard, ...LEARNER, scorer: trainer.scorer() });
    expect(winRate(bot(trained(plan.rounds)), bot(trained(0)), 'classic', 100)).toBeGreaterThan(
      0.65,
    );
  });

  it('refuses a damaged state', () => {
    const state = { ...trained(0).state(), momentum: [1, 2] };
    expect(thrownBy(() => new Trainer(plan, state))).toMatch(/^invalid-training-state: momentum/);
  });
});
