import { type Bid, FACES, type Face, handContribution, type RuleSet } from '@liars-dice/rules';

/** Every distinct hand of one size, sorted, with its chance and what it gives to each kind of bid. */
export class HandSpace {
  readonly hands: readonly (readonly Face[])[];
  readonly chances: Float64Array;
  /** 1 for each hand that is a straight under these rules. */
  readonly straights: Uint8Array;
  private readonly counts: readonly Uint8Array[];

  constructor(rules: RuleSet, dice: number) {
    let ways = new Map<string, { hand: Face[]; rolls: number }>([['', { hand: [], rolls: 1 }]]);
    for (let die = 0; die < dice; die++) {
      const longer: typeof ways = new Map();
      for (const { hand: shorter, rolls } of ways.values()) {
        for (const face of FACES) {
          const hand = [...shorter, face].sort();
          const key = hand.join('');
          longer.set(key, { hand, rolls: rolls + (longer.get(key)?.rolls ?? 0) });
        }
      }
      ways = longer;
    }
    this.hands = [...ways.values()].map(({ hand }) => hand);
    this.chances = Float64Array.from(ways.values(), ({ rolls }) => rolls / 6 ** dice);
    this.straights = Uint8Array.from(this.hands, (hand) =>
      handContribution(rules, hand, { face: 1, wild: false }).special === 'straight' ? 1 : 0,
    );
    this.counts = FACES.flatMap((face) =>
      [false, true].map((wild) =>
        Uint8Array.from(this.hands, (hand) => handContribution(rules, hand, { face, wild }).count),
      ),
    );
  }

  /** What each hand gives to a bid. */
  gives(bid: Pick<Bid, 'face' | 'wild'>): Uint8Array {
    return this.counts[bidKind(bid)] ?? new Uint8Array(this.hands.length);
  }
}

export const BID_KINDS = 12;

/** Numbers each pair of face and wild state from 0 to 11. */
export function bidKind({ face, wild }: Pick<Bid, 'face' | 'wild'>): number {
  return (face - 1) * 2 + (wild ? 1 : 0);
}
