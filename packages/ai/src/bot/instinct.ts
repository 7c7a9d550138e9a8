import { defaultWild } from '@liars-dice/rules';
import type { PersonaConstants } from '../personas/persona';
import { type Candidate, chanceOf, type Position } from '../position/position';
import { leastBluff } from '../ranges/bluff';
import { exactReward } from '../ranges/call-worth';
import { zeros } from '../ranges/numbers';
import type { Habits } from '../scorer/v1/habits';

/** A call stakes the round at once, so a point of its odds weighs more than a raise's. */
export const CALL_WEIGHT = 2;
/** A rival's second bid on a face says less than the first. */
const REPEAT_EVIDENCE = 0.5;
/** Fewer dice match without wilds, so a bid shows fewer. */
const NO_WILDS_EVIDENCE = 0.75;
/** Where nothing is ever wild, a hand has few faces worth bidding, so a bid says the most. */
const NEVER_WILD_EVIDENCE = 1.15;
/** A jump is as showy as it gets at this many rungs. */
const SHOWIEST_JUMP = 2;

/** Play from exact odds, shifted by what the rivals have bid, at one position. */
export class Instinct {
  /** A raise less likely than this feels like overreaching. */
  readonly comfort: number;
  private readonly position: Position;
  private readonly persona: PersonaConstants;
  private readonly noWildsEvidence: number;
  /** By face, how many more matching dice than usual the rivals' bids suggest. */
  private readonly suggested: number[] = zeros(7);

  /** `habits` are by seat, and only a version 1 persona has any. */
  constructor(position: Position, persona: PersonaConstants, habits: readonly Habits[] = []) {
    const { table, seat: own, next } = position;
    const { nerve, trust, grudge } = persona;
    this.position = position;
    this.persona = persona;
    this.noWildsEvidence = table.rules.wilds === 'never' ? NEVER_WILD_EVIDENCE : NO_WILDS_EVIDENCE;
    this.comfort = 0.5 - nerve - (habits[next]?.daring(grudge) ?? 0);
    table.bids.forEach(({ seat, face }, index) => {
      if (seat === own) return;
      const isNew = table.bids.findIndex((bid) => bid.seat === seat && bid.face === face) === index;
      const credit = trust * (habits[seat]?.credit(grudge) ?? 1) * (isNew ? 1 : REPEAT_EVIDENCE);
      this.suggested[face] =
        (this.suggested[face] ?? 0) + (credit * (table.diceCounts[seat] ?? 0)) / 5;
    });
  }

  /** How likely a candidate's claim looks to a hand that gives `held`. */
  belief(candidate: Candidate, held: number): number {
    const { face, wild } = candidate;
    return chanceOf(
      candidate,
      held,
      (this.suggested[face] ?? 0) * (wild ? 1 : this.noWildsEvidence),
    );
  }

  /** The same for each candidate, for one hand. */
  beliefs(hand: number): number[] {
    const { candidates } = this.position;
    const beliefs = zeros(candidates.length);
    candidates.forEach((candidate, index) => {
      beliefs[index] = this.belief(candidate, candidate.suit.gives[hand] ?? 0);
    });
    return beliefs;
  }

  /**
   * A candidate's score if its claim looks this likely. A call is weighed against `bestRaise`, the
   * likeliest raise's chance: having none worth making lowers the bar.
   */
  score({ type }: Candidate, belief: number, bestRaise: number): number {
    const { comfort } = this;
    switch (type) {
      case 'bid':
        return belief - Math.max(0, comfort - belief);
      case 'challenge':
        return Math.max(bestRaise, comfort) + CALL_WEIGHT * (this.persona.callThreshold - belief);
      case 'exact': {
        const worth = belief * exactReward(this.position.table);
        return Math.max(bestRaise, comfort) + CALL_WEIGHT * (worth - 0.5);
      }
    }
  }

  /** Adds `share` of each candidate's score, from one hand's `beliefs`. */
  addScores(scores: number[], beliefs: readonly number[], share: number): void {
    let bestRaise = 0;
    // The raises come first, so the best is known by the time of the calls.
    this.position.candidates.forEach((candidate, index) => {
      const belief = beliefs[index] ?? 0;
      if (candidate.type === 'bid') bestRaise = Math.max(bestRaise, belief);
      scores[index] = (scores[index] ?? 0) + share * this.score(candidate, belief, bestRaise);
    });
  }

  /** What the persona's tastes add to a candidate, for a hand that gives `held`. */
  taste({ type, quantity, face, wild, rung }: Candidate, held: number, belief: number): number {
    if (type !== 'bid') return 0;
    const { table, dice } = this.position;
    const { bluff, jump, ones } = this.persona;
    const shunsWilds = face === 1 || (!wild && ones !== 0 && defaultWild(table, face));
    return (
      (quantity >= leastBluff(held, dice, wild) ? bluff : 0) +
      // Even a showy player thinks twice about a hopeless jump.
      jump * Math.min(rung, SHOWIEST_JUMP) * Math.min(1, 3 * belief) +
      (shunsWilds ? ones : 0)
    );
  }
}
