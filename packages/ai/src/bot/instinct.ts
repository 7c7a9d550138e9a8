import { defaultWild } from '@liars-dice/rules';
import type { PersonaConstants } from '../personas/persona';
import { leastBluff } from '../ranges/bluff';
import { zeros } from '../ranges/vectors';
import type { RevealCounts } from '../scorer/v1/reveal-counts';
import { type Candidate, handChance } from '../tree/candidates';
import type { PublicState } from '../tree/public-state';
import { exactReward } from '../tree/showdown';

/** A call stakes the round at once, so a point of its odds weighs more than a raise's. */
export const CALL_WEIGHT = 2;
/** A rival's second bid on a face says less than the first. */
const REPEAT_EVIDENCE = 0.5;
/** Fewer dice match without wilds, so a bid shows fewer. */
const NO_WILDS_EVIDENCE = 0.75;
/** Where nothing is ever wild, a hand has few faces worth bidding, so a bid says the most. */
const NEVER_WILD_EVIDENCE = 1.15;
/** A jump is as showy as it gets at this raise size. */
export const SHOWIEST_JUMP = 2;

/** A raise less likely than this feels like overreaching. */
export const comfortOf = ({ nerve }: PersonaConstants): number => 0.5 - nerve;

/**
 * A candidate's score if its claim looks this likely. A call is weighed against `bestRaise`, the
 * likeliest raise's chance: having none worth making lowers the bar.
 */
export function scoreOf(
  { callThreshold }: PersonaConstants,
  comfort: number,
  { type }: Candidate,
  belief: number,
  bestRaise: number,
  exactReward: number,
): number {
  switch (type) {
    case 'bid':
      return belief - Math.max(0, comfort - belief);
    case 'challenge':
      return Math.max(bestRaise, comfort) + CALL_WEIGHT * (callThreshold - belief);
    case 'exact':
      return Math.max(bestRaise, comfort) + CALL_WEIGHT * (belief * exactReward - 0.5);
  }
}

/** What a persona's tastes add to a raise's score. */
export function tasteOf(
  { bluff, jump, ones }: PersonaConstants,
  { raiseSize }: Candidate,
  belief: number,
  isBluff: boolean,
  isOnesBid: boolean,
): number {
  return (
    (isBluff ? bluff : 0) +
    // Even a showy player thinks twice about a hopeless jump.
    jump * Math.min(raiseSize, SHOWIEST_JUMP) * Math.min(1, 3 * belief) +
    (isOnesBid ? ones : 0)
  );
}

/** A heuristic player at one public state: the exact odds, shifted by what the rivals have bid. */
export class Instinct {
  readonly exactReward: number;
  private readonly comfort: number;
  private readonly noWildsEvidence: number;
  /** Whether a bid without wilds would be so by choice. */
  private readonly offersWilds: boolean;
  /** By face, how many more matching dice than usual the rivals' bids suggest. */
  private readonly suggested: Float64Array = zeros(7);

  /** `counts` are by seat, and only a version 1 persona keeps any. */
  constructor(
    private readonly state: PublicState,
    private readonly persona: PersonaConstants,
    counts?: readonly RevealCounts[],
    own: number = state.seat,
  ) {
    const { table, next, candidates } = state;
    const { trust, grudge, ones } = persona;
    this.noWildsEvidence = table.rules.wilds === 'never' ? NEVER_WILD_EVIDENCE : NO_WILDS_EVIDENCE;
    this.exactReward = candidates.at(-1)?.type === 'exact' ? exactReward(state) : 0;
    this.offersWilds = ones !== 0 && defaultWild(table, 2);
    this.comfort = comfortOf(persona) - (counts?.[next]?.daring(grudge) ?? 0);
    const { bids, diceCounts } = table;
    for (let index = 0; index < bids.length; index++) {
      const { seat, face } = bids[index]!;
      if (seat === own) continue;
      let earlier = index - state.players;
      while (earlier >= 0 && bids[earlier]!.face !== face) earlier -= state.players;
      const credit =
        trust * (counts?.[seat]?.credit(grudge) ?? 1) * (earlier < 0 ? 1 : REPEAT_EVIDENCE);
      this.suggested[face]! += (credit * diceCounts[seat]!) / 5;
    }
  }

  /** How many more than usual the rivals' dice are believed to give to a candidate's bid. */
  surplus({ face, wild }: Candidate): number {
    return this.suggested[face]! * (wild ? 1 : this.noWildsEvidence);
  }

  /** Whether a raise is on 1s, or without wilds by choice. */
  isOnesBid({ face, wild }: Candidate): boolean {
    return face === 1 || (!wild && this.offersWilds);
  }

  /** By candidate, how likely its claim looks to a hand. */
  beliefs(hand: number): Float64Array {
    const { candidates } = this.state;
    const beliefs = zeros(candidates.length);
    for (let index = 0; index < candidates.length; index++) {
      const candidate = candidates[index]!;
      beliefs[index] = handChance(candidate, hand, this.surplus(candidate));
    }
    return beliefs;
  }

  /** Adds `share` of each candidate's score to `scores`, from one hand's `beliefs`. */
  addScores(scores: Float64Array, beliefs: Float64Array, share: number): void {
    const { candidates } = this.state;
    const { persona, comfort, exactReward } = this;
    let bestRaise = 0;
    // The raises come first, so the best is known by the time of the calls.
    for (let index = 0; index < candidates.length; index++) {
      const candidate = candidates[index]!;
      const belief = beliefs[index]!;
      if (candidate.type === 'bid' && belief > bestRaise) bestRaise = belief;
      scores[index]! +=
        share * scoreOf(persona, comfort, candidate, belief, bestRaise, exactReward);
    }
  }

  addTastes(scores: Float64Array, beliefs: Float64Array, hand: number): void {
    const { candidates, dice } = this.state;
    for (let index = 0; index < candidates.length; index++) {
      const raise = candidates[index]!;
      if (raise.type !== 'bid') return;
      const isBluff = raise.quantity >= leastBluff(raise.kind.matching[hand]!, dice, raise.wild);
      const isOnesBid = this.isOnesBid(raise);
      scores[index]! += tasteOf(this.persona, raise, beliefs[index]!, isBluff, isOnesBid);
    }
  }
}
