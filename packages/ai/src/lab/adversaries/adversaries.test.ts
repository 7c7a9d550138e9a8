import { createHost, playMatch } from '@liars-dice/projection';
import { RULE_SET_NAMES } from '@liars-dice/rules';
import { expect, it } from 'vitest';
import { type Memory, personaAgent, remember, TIERS } from '../..';
import { exploiter, FIRST_TIERS, mindReader, personaPolicy, playDeals, styleChanger } from '..';

const PLAIN = { ...FIRST_TIERS.easy, temperature: 0.02, callThreshold: 0.25 };

it.each(RULE_SET_NAMES)(
  'an exploiter beats a plain bot whose policy it knows, in %s',
  async (rules) => {
    const bots = [() => exploiter(personaPolicy(PLAIN)), () => personaAgent(PLAIN)];
    const { sides } = await playDeals({ rules, bots, seed: 'exploit', deals: 5 });
    expect(sides[0].wins[0]).toBeGreaterThanOrEqual(8);
  },
);

it('a style changer turns after its matches', async () => {
  const movers = [];
  const named = (name) => ({
    move(view, random) {
      movers[movers.length - 1].add(name);
      return personaAgent(PLAIN).move(view, random);
    },
  });
  const changer = styleChanger(named('first'), named('later'), 2);
  for (const seed of ['a', 'b', 'c']) {
    movers.push(new Set());
    await playMatch(createHost({ rules: 'classic', players: 2, seed }), [
      changer,
      personaAgent(PLAIN),
    ]);
  }
  expect(movers.map((names) => [...names])).toEqual([['first'], ['first'], ['later']]);
});

it('a mind reader answers the lean that its own past has caused', async () => {
  const [reader, unaware] = [mindReader(TIERS.hard), mindReader(TIERS.hard, { forgets: true })];
  const hostFor = (seed) => createHost({ rules: 'classic', players: 2, seed });
  let memory: Memory | undefined;
  for (const seed of ['a', 'b', 'c', 'd']) {
    const host = hostFor(seed);
    await playMatch(host, [personaAgent(PLAIN), personaAgent(PLAIN)]);
    memory = remember(memory, host.record(), 1);
    for (const agent of [reader, unaware]) agent.matchEnded(host.record(), 1);
  }
  const actionsOf = async (agent) => {
    const host = hostFor('e');
    await playMatch(host, [personaAgent(TIERS.hard, [undefined, memory]), agent]);
    return host.record().actions;
  };
  const read = await actionsOf(reader);
  expect(read).toEqual(await actionsOf(exploiter(personaPolicy(TIERS.hard, [undefined, memory]))));
  expect(read).not.toEqual(await actionsOf(unaware));
});
