import { type Bid, FACES, type Face, handContribution, type RuleSet } from '@liars-dice/rules';
import { zeros } from './numbers';

/** A face and a wild state, which is all of a bid that counting depends on. */
export type BidKind = Pick<Bid, 'face' | 'wild'>;

export const BID_KINDS = 12;

/** Numbers the kinds of bid from 0 to 11. */
export function kindIndex({ face, wild }: BidKind): number {
  return (face - 1) * 2 + (wild ? 1 : 0);
}

/**
 * A hand's slot for a kind of bid is all that a call depends on: what it gives, from 0 to 6, or
 * that it is a straight, which gives 0 and can also decide a challenge.
 */
export const SLOTS = 8;
export const STRAIGHT = 7;

export function givenIn(slot: number): number {
  return slot === STRAIGHT ? 0 : slot;
}

/** The same number for the same dice in any order. */
function codeOf(hand: readonly Face[]): number {
  let code = 0;
  for (const die of hand) code += 1 << (3 * (die - 1));
  return code;
}

/** Every distinct hand of one size. Elsewhere a hand is an index into `hands`. */
export class HandSpace {
  readonly hands: readonly (readonly Face[])[];
  /** How many of the equally likely rolls give each hand. */
  readonly rolls: readonly number[];
  readonly chances: readonly number[];
  private readonly indexByCode: ReadonlyMap<number, number>;
  private readonly slotsByKind: readonly Uint8Array[];
  private readonly givenByKind: readonly Uint8Array[];

  constructor(rules: Pick<RuleSet, 'specialHands'>, dice: number) {
    let ways = new Map<number, { hand: Face[]; rolls: number }>([[0, { hand: [], rolls: 1 }]]);
    for (let die = 0; die < dice; die++) {
      const longer: typeof ways = new Map();
      for (const { hand: shorter, rolls } of ways.values()) {
        for (const face of FACES) {
          const hand = [...shorter, face].sort();
          const code = codeOf(hand);
          longer.set(code, { hand, rolls: rolls + (longer.get(code)?.rolls ?? 0) });
        }
      }
      ways = longer;
    }
    this.hands = [...ways.values()].map(({ hand }) => hand);
    const rolls = zeros(ways.size);
    const chances = zeros(ways.size);
    [...ways.values()].forEach((way, hand) => {
      rolls[hand] = way.rolls;
      chances[hand] = way.rolls / 6 ** dice;
    });
    this.rolls = rolls;
    this.chances = chances;
    this.indexByCode = new Map([...ways.keys()].map((code, index) => [code, index]));
    this.slotsByKind = FACES.flatMap((face) =>
      [false, face !== 1].map((wild) =>
        Uint8Array.from(this.hands, (hand) => {
          const { count, special } = handContribution(rules, hand, { face, wild });
          return special === 'straight' ? STRAIGHT : count;
        }),
      ),
    );
    this.givenByKind = this.slotsByKind.map((slots) => slots.map(givenIn));
  }

  /** The index of these dice, in any order, or -1 if they are not a hand of this size. */
  indexOf(hand: readonly Face[]): number {
    return this.indexByCode.get(codeOf(hand)) ?? -1;
  }

  /** What each hand gives to a bid. */
  gives(kind: BidKind): Uint8Array {
    return this.givenByKind[kindIndex(kind)] ?? new Uint8Array(this.hands.length);
  }

  /** Each hand's slot for a bid. */
  slots(kind: BidKind): Uint8Array {
    return this.slotsByKind[kindIndex(kind)] ?? new Uint8Array(this.hands.length);
  }

  /** Spreads values by slot over the hands. */
  bySlot(kind: BidKind, values: readonly number[]): number[] {
    const slots = this.slots(kind);
    const byHand = zeros(slots.length);
    for (let hand = 0; hand < slots.length; hand++) byHand[hand] = values[slots[hand] ?? 0] ?? 0;
    return byHand;
  }
}

const spaces: (HandSpace | undefined)[] = [];

/** The hands of `dice` dice under these rules, listed once. */
export function handSpace(rules: Pick<RuleSet, 'specialHands'>, dice: number): HandSpace {
  const key = 2 * dice + (rules.specialHands ? 1 : 0);
  spaces[key] ??= new HandSpace(rules, dice);
  return spaces[key];
}
