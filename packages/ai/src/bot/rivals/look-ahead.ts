import { legalCalls, type Table } from '@liars-dice/rules';
import { movesSoFar } from '../../position/past';
import { afterBid, type Candidate, chanceOf, Position } from '../../position/position';
import { callWorth } from '../../ranges/call-worth';
import { addTo, sum, zeros } from '../../ranges/numbers';
import { dealtRanges, narrowed, type Range, slotWeights } from '../../ranges/range';
import type { Read } from './read';
import { guessedPlay, K } from './styles';

/** By hand, what something is worth to the bot, in lives gained on the table's average. */
type Worth = (hand: number) => number;

function lazily<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

function merged(ranges: readonly Range[], like: Range): Range {
  const weights = zeros(like.weights.length);
  for (const range of ranges) addTo(weights, range.weights);
  return { space: like.space, weights };
}

/** What each candidate is worth if the rivals play as they have been read. */
export class LookAhead {
  private readonly position: Position;
  private readonly reads: readonly (Read | undefined)[];
  /** By seat and guess, the hands that it holds and would have bid so with. A seat's sum to 1 in all. */
  private readonly guessedRanges: readonly (readonly Range[])[];
  private readonly ranges: readonly Range[];
  private readonly worths: readonly (() => Worth)[];

  constructor(position: Position, reads: readonly (Read | undefined)[]) {
    this.position = position;
    this.reads = reads;
    const past = movesSoFar(position.table);
    const dealt = dealtRanges(position.table);
    this.guessedRanges = dealt.map((range, seat) => {
      const guesses = reads[seat]?.guesses;
      if (!guesses) return [range];
      let ranges = guesses.map(({ weight }) =>
        narrowed(range, zeros(range.weights.length).fill(weight)),
      );
      for (const { table, move } of past) {
        if (move.seat !== seat) continue;
        const then = new Position(table);
        const made = then.indexOf(move);
        ranges = guesses.map((guess, at) =>
          narrowed(ranges[at] ?? range, guessedPlay(then, guess)(made)),
        );
      }
      const total = sum(ranges.map(({ weights }) => sum(weights)));
      return ranges.map((each) => narrowed(each, zeros(each.weights.length).fill(1 / total)));
    });
    this.ranges = dealt.map((range, seat) => merged(this.guessedRanges[seat] ?? [], range));
    this.worths = position.candidates.map((candidate) =>
      lazily(() =>
        candidate.type === 'bid'
          ? this.raiseWorth(candidate)
          : this.callWorth(position.table, candidate.type, this.ranges),
      ),
    );
  }

  /** By candidate, its worth to one hand. */
  worthsFor(hand: number): number[] {
    const { candidates, players } = this.position;
    return candidates.map((candidate, index) => {
      if (candidate.rung > 0) {
        // A jump that the hand cannot support is not worth looking into, and is taken to be called.
        const chance = chanceOf(candidate, candidate.suit.gives[hand] ?? 0);
        if (chance < 0.2) return chance - 1 + 1 / players;
      }
      return this.worths[index]?.()(hand) ?? 0;
    });
  }

  private callWorth(table: Table, call: 'challenge' | 'exact', ranges: readonly Range[]): Worth {
    const { seat, space } = this.position;
    const bySlot = callWorth(table, call, seat, ranges);
    const slots = space.slots(table.bids.at(-1) ?? { face: 1, wild: false });
    return (hand) => bySlot[slots[hand] ?? 0] ?? 0;
  }

  /** Through the next player's reply and, heads-up, one more move of the bot's own. */
  private raiseWorth(raise: Candidate): Worth {
    const { next, players } = this.position;
    const theirs = new Position(afterBid(this.position.table, raise));
    const ranges = this.guessedRanges[next] ?? [];
    const plays = (this.reads[next]?.guesses ?? []).map((guess) => guessedPlay(theirs, guess));
    const parts: Worth[] = [];
    let unexamined = 1;
    theirs.candidates.forEach((reply, index) => {
      if (reply.type === 'bid' && (players > 2 || reply.rung > 1 || !K.depth)) return;
      const reached = ranges.map((range, at) => narrowed(range, plays[at]?.(index) ?? []));
      const [first] = reached;
      if (!first) return;
      const reach = reached.length > 1 ? merged(reached, first) : first;
      const chance = sum(reach.weights);
      if (reply.type === 'bid' && chance < K.cut) return;
      unexamined -= chance;
      parts.push(
        reply.type === 'bid'
          ? this.answerWorth(afterBid(theirs.table, reply), reach, chance)
          : this.callWorth(theirs.table, reply.type, this.ranges.with(next, reach)),
      );
    });
    // In a crowd the risk passes on, and comes back less often the bolder the bid.
    const comesBack =
      K.back * raise.suit.publicOdds.chance((raise.quantity + (players - 2) / 2) | 0);
    const otherwise = players > 2 ? (1 - comesBack * 2) / players : K.rest;
    return (hand) => parts.reduce((total, part) => total + part(hand), unexamined * otherwise);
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
        if (chanceOf(raise, held, 1) * chance - chance / 2 <= best) continue;
        const needed = raise.quantity - held;
        const holds = needed <= 0 ? chance : sum(theirSlots().slice(needed, -1));
        best = Math.max(best, holds + (1 - K.reraise) * (chance - holds) - chance / 2);
      }
      return best;
    };
  }
}
