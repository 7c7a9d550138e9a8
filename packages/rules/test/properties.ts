import fc from 'fast-check';
import { RULE_SET_NAMES } from '../src';
import { playOut, viaJson } from './play';

const seed = Number(process.env.PROPERTY_SEED ?? 2026);
const scale = Number(process.env.PROPERTY_SCALE ?? 1);

/** False in mutation runs, where each test runs hundreds of times. */
export const thorough = scale >= 1;

/** Checks a property on the same cases every time, unless PROPERTY_SEED asks for others. */
export function forAll(runs, arbitraries, check) {
  const property = fc.property(...arbitraries, (...values) => void check(...values));
  fc.assert(property, { seed, numRuns: Math.ceil(runs * scale), endOnFailure: true });
}

const customRules = fc
  .record({
    dice: fc.integer({ min: 1, max: 5 }),
    stakes: fc.constantFrom(
      { kind: 'dice' },
      { kind: 'hearts', hearts: 1 },
      { kind: 'hearts', hearts: 2 },
    ),
    wilds: fc.constantFrom('until-ones-bid', 'per-bid', 'always'),
    onesRank: fc.constantFrom('highest', 'lowest'),
    openingFloor: fc.boolean(),
    specialHands: fc.boolean(),
  })
  .map((rules) =>
    rules.specialHands ? { ...rules, dice: 5, stakes: { kind: 'hearts', hearts: 2 } } : rules,
  );

/** Any preset or custom rule set, at any table size, with any opener. */
export const setups = fc
  .tuple(
    fc.oneof(fc.constantFrom(...RULE_SET_NAMES), customRules),
    fc.constantFrom(2, 3, 4, 5, 6),
    fc.nat(),
    fc.string(),
  )
  .map(([rules, players, opener, seed]) => ({ rules, players, opener: opener % players, seed }));

/** A state from anywhere in a random match. */
export const matches = fc.tuple(setups, fc.nat()).map(([setup, index]) => {
  const { states } = playOut(setup);
  return states[index % states.length];
});

export const junk = fc.oneof(
  fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true, maxDepth: 2 }),
  fc.integer({ min: -1, max: 8 }),
  fc.constantFrom(Symbol('junk'), () => 1, 1.5, Number.NaN, '1', 'roll', 'bid', 'challenge'),
);

function places(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])]);
}

/** Copies of `sound` in which one part, at any depth, is replaced by junk or removed. */
export const damaged = (sound) =>
  fc.tuple(fc.noBias(fc.nat()), fc.option(junk)).map(([index, replacement]) => {
    const copy = viaJson(sound);
    const all = places(copy);
    const [holder, key] = all[index % all.length];
    if (replacement === null) delete holder[key];
    else holder[key] = replacement;
    return copy;
  });
