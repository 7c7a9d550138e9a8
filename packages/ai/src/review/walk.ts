import { type CallType, type Face, standingBid, type Table } from '@liars-dice/rules';
import { callWorth, type Payoff } from '../ranges/call-worth';
import { handSpace } from '../ranges/hand-space';
import { addTo, dot, sum, zeros } from '../ranges/numbers';
import { normalised, type Range, slotWeights } from '../ranges/range';
import type { BalancedPlay } from './balanced';

/** A sampled line looks up about this many of the mover's hands, which costs less than its network pass. */
const HANDS_A_LINE = 32;

/** The range of a hand that is known. */
export function knownRange({ rules }: Table, hand: readonly Face[]): Range {
  const space = handSpace(rules, hand.length);
  const weights = zeros(space.hands.length);
  weights[space.indexOf(hand)] = 1;
  return { space, weights };
}

/** What a call by the seat to act pays on average, over every seat's range. */
export function callValue(
  table: Table,
  type: CallType,
  ranges: readonly Range[],
  payoff: Payoff,
): number {
  const [bid, caller] = [standingBid(table), ranges[table.turn]];
  const bySlot = callWorth(table, type, table.turn, ranges, payoff);
  return bid && caller ? dot(bySlot, slotWeights(caller, bid)) : 0;
}

/**
 * Systematic sampling: weights of at least `grain` stay, and the rest become `grain` or 0, each
 * with its own mean. `draw` is from 0 up to 1.
 */
function thinned(weights: readonly number[], grain: number, draw: number): number[] {
  const kept = zeros(weights.length);
  let left = draw * grain;
  for (let at = 0; at < weights.length; at++) {
    const weight = weights[at] ?? 0;
    if (weight >= grain) kept[at] = weight;
    else {
      left -= weight;
      if (left >= 0) continue;
      kept[at] = grain;
      left += grain;
    }
  }
  return kept;
}

/** How to walk the rest of a round. */
export interface Walk {
  /** Each is estimated along the same lines. */
  readonly payoffs: readonly Payoff[];
  /** About how many lines to follow. One that is likelier than 1 in this many is always followed. */
  readonly lines: number;
  readonly random: () => number;
}

/** What a payoff comes to if each seat still in is as likely as the next to lose a life. */
function parOf({ lives }: Table, payoff: Payoff): number {
  const each = lives.flatMap((left, loser) =>
    left > 0 ? payoff(lives.map((_, seat) => (seat === loser ? -1 : 0))) : [],
  );
  return sum(each) / each.length;
}

/**
 * Estimates each payoff, without bias, if every seat plays the round on in balance from its range.
 * A line of bids carries whole ranges, so every call along it is valued exactly. Only the raises
 * to follow are sampled, and the hands to look up on a rare line.
 */
export function walkRound(start: BalancedPlay, dealt: readonly Range[], walk: Walk): number[] {
  const { payoffs, lines, random } = walk;
  // Sampling leaves the lines' weights a little over or under 1, so each counts by its gap from par.
  const pars = payoffs.map((payoff) => parOf(start.table, payoff));
  const values = [...pars];

  function follow(play: BalancedPlay, ranges: readonly Range[], weight: number): void {
    const { table, moves } = play;
    const { space, weights } = ranges[table.turn] ?? knownRange(table, []);
    const held = thinned(weights, 1 / (weight * lines * HANDS_A_LINE), random());
    const hands = [...held.keys()].filter((hand) => held[hand] !== 0);
    const rows = hands.map((hand) => play.chances(hand));
    const shares = zeros(moves.length);
    hands.forEach((hand, at) => {
      addTo(shares, rows[at] ?? [], held[hand]);
    });
    const rangesAfter = (move: number): Range[] => {
      const reach = zeros(held.length);
      hands.forEach((hand, at) => {
        reach[hand] = (held[hand] ?? 0) * (rows[at]?.[move] ?? 0);
      });
      return ranges.with(table.turn, normalised({ space, weights: reach }));
    };

    const raises = moves.map(({ type }, index) => (type === 'bid' ? (shares[index] ?? 0) : 0));
    const followed = thinned(raises, 1 / (weight * lines), random());
    moves.forEach((move, index) => {
      const reach = weight * ((move.type === 'bid' ? followed : shares)[index] ?? 0);
      if (reach === 0) return;
      const narrower = rangesAfter(index);
      if (move.type === 'bid') follow(play.after(move), narrower, reach);
      else {
        const paid = payoffs.map((payoff) => callValue(table, move.type, narrower, payoff));
        addTo(values, paid, reach);
        addTo(values, pars, -reach);
      }
    });
  }

  follow(start, dealt, 1);
  return values;
}
