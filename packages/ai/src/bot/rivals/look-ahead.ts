import { type CallType, legalCalls, type Table } from '@liars-dice/rules';
import { movesSoFar, type PastMove } from '../../position/past';
import { afterBid, type Candidate, chanceOf, Position } from '../../position/position';
import { callWorth } from '../../ranges/call-worth';
import { addTo, sum, zeros } from '../../ranges/numbers';
import { dealtRanges, type Range, slotWeights } from '../../ranges/range';
import { GuessedPlay } from './guessed-play';
import type { Read } from './read';
import { type Guess, withLapses } from './styles';

/** By hand, what something is worth to the bot, in lives gained on the table's average. */
type Worth = (hand: number) => number;

/** A guess at a rival, and by hand the chance that it is right and that they hold the hand. */
interface Hunch {
  readonly guess: Guess;
  readonly weights: readonly number[];
}

/** A jump less likely than this by the bot's own hand is not looked into, and is taken to be called. */
const RASH_JUMP = 0.3;
// Guesses and replies rarer than these are dropped, for speed.
const FAINT_HUNCH = 0.15;
const RARE_REPLY = 0.03;
/** Heads-up, the worth of a rare reply or a long jump: a little better than even. */
const UNEXAMINED_WORTH = 0.1;
/** A raise's worth rests on a guess at the reply and a call's does not, so a near tie goes to the call. */
const CAUTION = 0.04;

function lazily<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

function scaled(weights: readonly number[], scale: number): number[] {
  const result = zeros(weights.length);
  addTo(result, weights, scale);
  return result;
}

/**
 * Bayes' rule over a rival's bids of this round, for their hand and for the guess alike. `inStyle`
 * is the chance that none of those bids was a lapse.
 */
function followBids(
  { guesses }: Read,
  dealt: Range,
  bids: readonly PastMove[],
): { hunches: Hunch[]; inStyle: number } {
  const totalOf = (some: readonly Hunch[]): number => sum(some.map(({ weights }) => sum(weights)));
  let hunches = guesses.map(
    (guess): Hunch => ({ guess, weights: scaled(dealt.weights, guess.weight) }),
  );
  let inStyle = 1;
  for (const { table, move } of bids) {
    const then = new Position(table);
    const byLapse = totalOf(hunches) * withLapses(0, then);
    hunches = hunches.map(({ guess, weights }) => {
      const reach = zeros(weights.length);
      new GuessedPlay(then, guess).addReach(reach, weights, then.indexOf(move));
      return { guess, weights: reach };
    });
    inStyle *= Math.max(0, 1 - byLapse / totalOf(hunches));
  }
  const likely = hunches.filter(({ weights }) => sum(weights) > FAINT_HUNCH * totalOf(hunches));
  const scale = 1 / totalOf(likely);
  return {
    hunches: likely.map(({ guess, weights }) => ({ guess, weights: scaled(weights, scale) })),
    inStyle,
  };
}

/** What each candidate is worth if the rivals play as they have been read. */
export class LookAhead {
  /** By seat, the chance that its bids of this round came from its style. */
  readonly inStyle: readonly number[];
  private readonly position: Position;
  private readonly aboutNext: readonly Hunch[];
  private readonly ranges: readonly Range[];
  private readonly worths: readonly (() => Worth)[];

  /** `reads` are by seat. */
  constructor(position: Position, reads: readonly (Read | undefined)[]) {
    const { table, candidates, next } = position;
    const bids = movesSoFar(table);
    const dealt = dealtRanges(table);
    const followed = dealt.map((range, seat) => {
      const read = reads[seat];
      return (
        read &&
        followBids(
          read,
          range,
          bids.filter(({ move }) => move.seat === seat),
        )
      );
    });
    this.position = position;
    this.inStyle = followed.map((each) => each?.inStyle ?? 1);
    this.aboutNext = followed[next]?.hunches ?? [];
    this.ranges = dealt.map((range, seat) => {
      if (!followed[seat]) return range;
      const weights = zeros(range.weights.length);
      for (const hunch of followed[seat].hunches) addTo(weights, hunch.weights);
      return { space: range.space, weights };
    });
    this.worths = candidates.map((candidate) =>
      lazily(() =>
        candidate.type === 'bid'
          ? this.raiseWorth(candidate)
          : this.callWorth(table, candidate.type, this.ranges),
      ),
    );
  }

  /** By candidate, its worth to one hand. */
  worthsFor(hand: number): number[] {
    const { candidates, players } = this.position;
    return candidates.map((candidate, index) => {
      const chance = chanceOf(candidate, candidate.suit.gives[hand] ?? 0);
      if (candidate.rung > 0 && chance < RASH_JUMP) return chance - 1 + 1 / players;
      return this.worths[index]?.()(hand) ?? 0;
    });
  }

  private callWorth(table: Table, call: CallType, ranges: readonly Range[]): Worth {
    const { seat, space } = this.position;
    const bySlot = callWorth(table, call, seat, ranges);
    const slots = space.slots(table.bids.at(-1) ?? { face: 1, wild: false });
    return (hand) => bySlot[slots[hand] ?? 0] ?? 0;
  }

  /** Through the next player's reply and, heads-up, one more move of the bot's own. */
  private raiseWorth(raise: Candidate): Worth {
    const { next, players } = this.position;
    const theirs = new Position(afterBid(this.position.table, raise));
    const plays = this.aboutNext.map(({ guess }) => new GuessedPlay(theirs, guess));
    const parts: Worth[] = [];
    let unexamined = 1;
    // From the last, so that the calls come first: they may leave nothing worth examining.
    for (let index = theirs.candidates.length - 1; index >= 0 && unexamined > RARE_REPLY; index--) {
      const reply = theirs.candidates[index];
      if (!reply || (reply.type === 'bid' && (players > 2 || reply.rung > 1))) continue;
      const reach = { space: theirs.space, weights: zeros(theirs.space.hands.length) };
      const chance = sum(
        this.aboutNext.map(
          ({ weights }, at) => plays[at]?.addReach(reach.weights, weights, index) ?? 0,
        ),
      );
      if (reply.type === 'bid' && chance < RARE_REPLY) continue;
      unexamined -= chance;
      parts.push(
        reply.type === 'bid'
          ? this.answerWorth(afterBid(theirs.table, reply), reach, chance)
          : this.callWorth(theirs.table, reply.type, this.ranges.with(next, reach)),
      );
    }
    // In a crowd the risk passes on, and comes back less often the bolder the bid.
    const comesBack = raise.suit.publicOdds.chance(raise.quantity + Math.floor(players / 2) - 1);
    const otherwise = players > 2 ? (1 - comesBack) / players : UNEXAMINED_WORTH;
    return (hand) =>
      parts.reduce(
        (total, part) => total + part(hand),
        unexamined * otherwise - CAUTION / (players - 1),
      );
  }

  /** The best of a call and a raise that is called at once, times the chance of getting here. */
  private answerWorth(table: Table, reach: Range, chance: number): Worth {
    const calls = legalCalls(table).map((call) => this.callWorth(table, call, [reach, reach]));
    const raises = new Position(table).cheapest.map((raise) => ({
      raise,
      theirSlots: lazily(() => slotWeights(reach, raise)),
    }));
    return (hand) => {
      let best = -chance;
      for (const call of calls) best = Math.max(best, call(hand));
      for (const { raise, theirSlots } of raises) {
        const held = raise.suit.gives[hand] ?? 0;
        // Not worth counting if it would lose to the best even with a die to spare.
        if (chanceOf(raise, held, 1) * chance - chance / 2 <= best) continue;
        const needed = raise.quantity - held;
        const holds = needed <= 0 ? chance : sum(theirSlots().slice(needed, -1));
        best = Math.max(best, holds - chance / 2);
      }
      return best;
    };
  }
}
