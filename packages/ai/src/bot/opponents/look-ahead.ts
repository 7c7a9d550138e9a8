// A depth-limited best response to the rivals as they are modelled. Values are in lives gained on
// the table's average.
//
//   value(call)  = its showdown against the rivals' ranges
//   value(raise) = Σ over replies of P(reply) × value(reply) + P(the rest) × a leaf value
//
// A reply that calls is a showdown. Heads-up, a reply that raises is met by the better of a call and
// a raise that is called at once. In a crowd it is left to the leaf value.
import { BUCKETS, STRAIGHT } from '../../ranges/hand-space';
import { addScaled, kernelZeros, sumByBucket } from '../../ranges/kernels';
import { addTo, sum, zeros } from '../../ranges/vectors';
import { type Candidate, chanceOf, handChance } from '../../tree/candidates';
import type { PublicState } from '../../tree/public-state';
import { Showdown } from '../../tree/showdown';
import type { Posterior } from './posterior';
import { TypePolicy } from './type-policy';
import { TypeWeights } from './type-weights';
import { withTrembles } from './types';

/** A jump less likely than this by the bot's own hand is not looked into, and is taken to be called. */
const RASH_JUMP = 0.3;
/** Replies rarer than this are left to the leaf value, for speed. */
const RARE_REPLY = 0.03;
/** Heads-up, the leaf value: a little better than even. */
const LEAF_VALUE = 0.1;
/** A raise's value rests on a model of the reply and a call's does not, so a near tie goes to the call. */
const CAUTION = 0.04;

/** Weights by hand or by bucket for each seat, with none for the seat that looks ahead. */
type BySeat = readonly (Float64Array | undefined)[];

const isRash = (raise: Candidate, hand: number): boolean =>
  raise.raiseSize > 0 && handChance(raise, hand) < RASH_JUMP;

/** The values of one state's candidates, for some of the hands of the seat to move. */
export class LookAhead {
  /** By caller and then by call. */
  private readonly showdowns: (Showdown | undefined)[] = [];

  constructor(
    private readonly state: PublicState,
    private readonly hands: readonly number[],
    /** By seat, with none for the seat to move. */
    private readonly posteriors: readonly (Posterior | undefined)[],
  ) {}

  /** By hand, a candidate's value. */
  valuesOf(candidate: Candidate): Float64Array {
    const { state, hands } = this;
    if (candidate.type !== 'bid')
      return this.showdown(state.parent!, candidate, this.rivalsFor(candidate));
    const values = this.isQuick(candidate) ? zeros(hands.length) : this.throughReplies(candidate);
    hands.forEach((hand, row) => {
      if (isRash(candidate, hand))
        values[row] = handChance(candidate, hand) - 1 + 1 / state.players;
    });
    return values;
  }

  /** Whether a candidate's value needs no look at the replies. */
  isQuick(candidate: Candidate): boolean {
    return candidate.type !== 'bid' || this.hands.every((hand) => isRash(candidate, hand));
  }

  /** The most that any other can be worth, when the next player is sure to lose. The least is 1 below. */
  mostValue(): number {
    const { players } = this.state;
    return 1 / players - CAUTION / (players - 1);
  }

  /** The rivals' bucket weights for a candidate's kind. */
  private rivalsFor(candidate: Candidate): (Float64Array | undefined)[] {
    return this.posteriors.map(
      (rival) => rival && byBucket(rival.range.weights, rival.range.space.buckets(candidate)),
    );
  }

  /** A call on the bid that was made at `before`. */
  private showdown(before: PublicState, call: Candidate, rivals: BySeat): Float64Array {
    const { hands, showdowns, state } = this;
    const isExact = call.type === 'exact';
    const at = 2 * before.next + (isExact ? 1 : 0);
    showdowns[at] ??= new Showdown(before.child(call), isExact ? 'exact' : 'challenge', state.seat);
    const buckets = state.space.buckets(call);
    const only = hands.length === 1 ? buckets[hands[0]!] : undefined;
    const byOwnBucket = showdowns[at].values(call, rivals, only);
    const values = zeros(hands.length);
    for (let row = 0; row < hands.length; row++) values[row] = byOwnBucket[buckets[hands[row]!]!]!;
    return values;
  }

  private throughReplies(raise: Candidate): Float64Array {
    const { next, players } = this.state;
    // In a crowd, a raise that is not made is seldom met again.
    const theirs = this.state.child(raise, players === 2);
    const { types, range } = this.posteriors[next]!;
    const all = new TypeWeights(theirs);
    const policies: TypePolicy[] = [];
    for (const { type, weights } of types) policies.push(new TypePolicy(all, type, weights));
    const trembling = withTrembles(0, theirs);
    const values = zeros(this.hands.length);
    const reach = kernelZeros(range.weights.length);
    const rivals = this.rivalsFor(raise);
    let unexamined = 1;
    // From the last, so that the calls come first: they may leave nothing worth examining.
    for (let index = theirs.candidates.length - 1; index >= 0 && unexamined > RARE_REPLY; index--) {
      const reply = theirs.candidates[index]!;
      let chance = trembling;
      if (reply.type === 'bid') {
        if (players > 2 || reply.raiseSize > 1) continue;
        for (const policy of policies) chance += policy.frequency(index);
        if (chance < RARE_REPLY) continue;
      }
      addScaled(reach.fill(0), range.weights, trembling);
      for (const policy of policies) policy.addReach(reach, index);
      const ofReply = byBucket(reach, reply.kind.buckets);
      rivals[next] = ofReply;
      chance = sum(ofReply);
      unexamined -= chance;
      addTo(
        values,
        reply.type === 'bid'
          ? this.bestAnswer(theirs, reply, reach, rivals, chance)
          : this.showdown(this.state, reply, rivals),
      );
    }
    // In a crowd the risk passes on, and comes back less often the bolder the bid.
    const comesBack = raise.kind.publicOdds.chance(raise.quantity + Math.floor(players / 2) - 1);
    const leafValue = players > 2 ? (1 - comesBack) / players : LEAF_VALUE;
    const rest = unexamined * leafValue - CAUTION / (players - 1);
    for (let row = 0; row < values.length; row++) values[row]! += rest;
    return values;
  }

  /** Heads-up, the better of a call and a raise that is called at once, times the `chance` of getting here. */
  private bestAnswer(
    theirs: PublicState,
    reply: Candidate,
    reach: Float64Array,
    rivals: BySeat,
    chance: number,
  ): Float64Array {
    const { hands } = this;
    const { all, cheapest, challenge } = theirs.candidatesAfter(reply);
    const best = this.showdown(theirs, challenge!, rivals);
    if (all.at(-1) !== challenge) {
      const values = this.showdown(theirs, all.at(-1)!, rivals);
      for (let row = 0; row < hands.length; row++) best[row] = Math.max(best[row]!, values[row]!);
    }
    for (const raise of cheapest) {
      let theirBuckets: Float64Array | undefined;
      for (let row = 0; row < hands.length; row++) {
        const matching = raise.kind.matching[hands[row]!]!;
        // Not worth counting if it would lose to the best even with a die to spare.
        if (chanceOf(raise, matching, 1) * chance - chance / 2 <= best[row]!) continue;
        theirBuckets ??= byBucket(reach, theirs.space.buckets(raise));
        const needed = raise.quantity - matching;
        let enough = Math.min(needed, STRAIGHT);
        while (enough > 1 && raise.kind.counts[enough - 1]! >= needed) enough--;
        const holds = needed <= 0 ? chance : sum(theirBuckets, enough, STRAIGHT);
        best[row] = Math.max(best[row]!, holds - chance / 2);
      }
    }
    return best;
  }
}

function byBucket(byHand: Float64Array, buckets: Uint8Array): Float64Array {
  return sumByBucket(kernelZeros(BUCKETS), byHand, buckets);
}
