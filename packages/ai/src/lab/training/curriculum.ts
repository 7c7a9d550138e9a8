import { RULE_SET_NAMES, RULE_SETS, type RuleSet } from '@liars-dice/rules';
import { PERSONA_VERSION, type Persona, type PersonaConstants } from '../../personas/persona';

/** The persona that the scorer learns inside, so that it learns what instinct leaves out. */
export const LEARNER: Persona = Object.freeze({
  version: PERSONA_VERSION,
  name: 'learner',
  nerve: 0.15,
  callThreshold: 0.3,
  trust: 0.6,
  grudge: 1,
  temperature: 0.07,
  focus: 0,
  judgement: 0.8,
  bluff: 0,
  jump: 0,
  ones: 0,
});

/** One stretch of practice. */
export interface Lesson {
  readonly rules: RuleSet;
  readonly seats: readonly PersonaConstants[];
  readonly mostRounds: number;
  /** Rounds at the start that are played only to give the learner reveals to read. */
  readonly warmUpRounds: number;
}

type Random = () => number;

// Shares of lessons; the rest are matches at larger tables. More sparring makes a bot that leans
// harder on habits: stronger against weak play, and easier to read once it has seen some reveals.
const FIRST_ROUNDS = 0.52;
const SELF_PLAY = 0.3;
const SPARRING = 0.12;
/** The share of larger tables at which every seat is the learner. */
const CROWD_SELF_PLAY = 0.15;

function between(random: Random, least: number, most: number): number {
  return least + random() * (most - least);
}

function pick<Item>(random: Random, first: Item, ...rest: Item[]): Item {
  return rest[Math.floor(random() * (rest.length + 1))] ?? first;
}

function drawRules(random: Random): RuleSet {
  if (random() < 0.92) return RULE_SETS[pick(random, 'classic', ...RULE_SET_NAMES.slice(1))];
  const specialHands = random() < 0.3;
  return {
    dice: specialHands ? 5 : pick(random, 1, 2, 3, 4, 5),
    stakes: specialHands || random() < 0.5 ? { kind: 'hearts', hearts: 3 } : { kind: 'dice' },
    wilds: pick(random, 'until-ones-bid', 'per-bid', 'always'),
    onesRank: pick(random, 'highest', 'lowest'),
    openingFloor: random() < 0.5,
    specialHands,
  };
}

/** An instinct-only rival with habits of its own, from a timid beginner to a wild bluffer. */
function drawSparringPartner(random: Random): PersonaConstants {
  const quirk = (least: number, most: number): number =>
    random() < 0.2 ? between(random, least, most) : 0;
  return {
    nerve: Math.min(0.5, between(random, 0.05, 0.9)),
    callThreshold: between(random, 0.02, 0.55),
    trust: Math.max(0, between(random, -0.6, 1.1)),
    grudge: 0,
    temperature: 0.01 * 15 ** random(),
    focus: 0,
    judgement: 0,
    bluff: quirk(-0.1, 0.5),
    jump: quirk(0, 0.3),
    ones: quirk(0, 0.5),
  };
}

/**
 * Against a stranger the learner meets only itself, which keeps it balanced. It meets rivals with
 * habits once a reveal has had the chance to show them, and so learns when to lean.
 */
export function drawLesson(random: Random): Lesson {
  const rules = drawRules(random);
  const whole = { rules, mostRounds: Number.POSITIVE_INFINITY, warmUpRounds: 0 };
  const kind = random();
  if (kind < FIRST_ROUNDS) return { ...whole, seats: [LEARNER, LEARNER], mostRounds: 1 };
  if (kind < FIRST_ROUNDS + SELF_PLAY) return { ...whole, seats: [LEARNER, LEARNER] };
  if (kind < FIRST_ROUNDS + SELF_PLAY + SPARRING) {
    return { ...whole, seats: [LEARNER, drawSparringPartner(random)], warmUpRounds: 1 };
  }
  const learnerShare = random() < CROWD_SELF_PLAY ? 1 : 0.15;
  const alike = random() < 0.5 ? drawSparringPartner(random) : undefined;
  const rivals = Array.from({ length: pick(random, 2, 3, 4, 5) }, () =>
    random() < learnerShare ? LEARNER : (alike ?? drawSparringPartner(random)),
  );
  return { ...whole, seats: [LEARNER, ...rivals] };
}
