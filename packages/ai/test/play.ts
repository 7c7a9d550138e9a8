import { createHost, playMatch } from '@liars-dice/projection';
import { CHARACTER_NAMES, personaAgent, personaFor, TIER_NAMES, TIERS } from '../src';
import { drawMove, FIRST_TIERS, playDeals, proportion } from '../src/lab';

export const EVERY_PERSONA = TIER_NAMES.flatMap((tier) => [
  TIERS[tier],
  FIRST_TIERS[tier],
  ...CHARACTER_NAMES.map((character) => personaFor(character, tier)),
]);

const agentOf = (bot) =>
  typeof bot === 'function'
    ? { move: (view, random) => drawMove(bot(view), random) }
    : personaAgent(bot);

/** Plays a match between personas or policies. Returns its record and every view moved from. */
export async function watchMatch(rules, bots, seed) {
  const host = createHost({ rules, players: bots.length, seed });
  const views = [];
  const watched = bots.map(agentOf).map((agent) => ({
    move(view, random) {
      views.push(view);
      return agent.move(view, random);
    },
  }));
  const end = await playMatch(host, watched);
  if (!end.ok) throw new Error(end.error.message);
  return { record: host.record(), views };
}

/** The first bot's share of heads-up matches, each deal played from both seats. */
export async function winRate(bot, rival, rules, deals) {
  const bots = [bot, rival].map((each) => () => agentOf(each));
  const { sides } = await playDeals({ rules, seed: 'deal', bots, deals });
  return proportion(sides[0].wins, deals).value;
}

/** The chance that a policy makes a move of some kind. */
export const chanceOf = (choices, isKind) =>
  choices.reduce((sum, { action, probability }) => sum + (isKind(action) ? probability : 0), 0);

export const isCall = (action) => action.type === 'challenge';
