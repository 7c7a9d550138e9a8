import { type CallType, legalCalls, type Table } from '@liars-dice/rules';
import { movesSoFar, type PastMove } from '../../position/past';
import { afterBid, type Candidate, chanceOf, Position } from '../../position/position';
import { callWorth } from '../../ranges/call-worth';
import { addTo, sum, zeros } from '../../ranges/numbers';
import { dealtRanges, type Range, slotWeights } from '../../ranges/range';
import { GuessedPlay } from './guessed-play';
import type { Read } from './read';
import { type Guess, K } from './styles';

/** By hand, what something is worth to the bot, in lives gained on the table's average. */
type Worth = (hand: number) => number;

/** A guess at a rival, and by hand the chance that it is right and that they hold the hand. */
interface Hunch {
  readonly guess: Guess;
  readonly weights: readonly number[];
}

/** A jump less likely than this by the bot's own hand is not looked into, and is taken to be called. */
const RASH_JUMP = 0.3;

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

/** Bayes' rule over a rival's bids of this round, for their hand and for the guess alike. */
function hunchesAbout(read: Read, dealt: Range, bids: readonly PastMove[]): Hunch[] {
  let hunches = read.guesses.map((guess) => ({ guess, weights: scaled(dealt.weights, guess.weight) }));
  for (const { table, move } of bids) {
    const then = new Position(table);
    hunches = hunches.map(({ guess, weights }) => {
      const reach = zeros(weights.length);
      new GuessedPlay(then, guess).addReach(reach, weights, then.indexOf(move));
      return { guess, weights: reach };
    });
  }
  const all = sum(hunches.map(({ weights }) => sum(weights)));
  const likely = hunches.filter(({ weights }) => sum(weights) > K.drop * all);
  const total = sum(likely.map(({ weights }) => sum(weights)));
  return likely.map(({ guess, weights }) => ({ guess, weights: scaled(weights, 1 / total) }));
}

/** What each candidate is worth if the rivals play as they have been read. */
export class LookAhead {
  private readonly position: Position;
  private readonly aboutNext: readonly Hunch[];
  private readonly ranges: readonly Range[];
  private readonly worths: readonly (() => Worth)[];

  /** `reads` are by seat. */
  constructor(position: Position, reads: readonly (Read | undefined)[]) {
    const { table, candidates, next } = position;
    const bids = movesSoFar(table);
    const dealt = dealtRanges(table);
    const hunches = dealt.map((range, seat) => {
      const read = reads[seat];
      return read && hunchesAbout(read, range, bids.filter(({ move }) => move.seat === seat));
    });
    this.position = position;
    this.aboutNext = hunches[next] ?? [];
    this.ranges = dealt.map((range, seat) => {
      if (!hunches[seat]) return range;
      const weights = zeros(range.weights.length);
      for (const hunch of hunches[seat]) addTo(weights, hunch.weights);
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
      if (candidate.rung > 0 && chance < K.rash) return chance - 1 + 1 / players;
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
    for (let index = theirs.candidates.length - 1; index >= 0 && unexamined > K.cut; index--) {
      const reply = theirs.candidates[index];
      if (!reply || (reply.type === 'bid' && (players > 2 || reply.rung > K.rungs))) continue;
      const reach = { space: theirs.space, weights: zeros(theirs.space.hands.length) };
      const chance = sum(
        this.aboutNext.map(({ weights }, at) => plays[at]?.addReach(reach.weights, weights, index) ?? 0),
      );
      if (reply.type === 'bid' && chance < K.cut) continue;
      unexamined -= chance;
      parts.push(
        reply.type === 'bid'
          ? this.answerWorth(afterBid(theirs.table, reply), reach, chance)
          : this.callWorth(theirs.table, reply.type, this.ranges.with(next, reach)),
      );
    }
    // In a crowd the risk passes on, and comes back less often the bolder the bid.
    const comesBack = K.back * raise.suit.publicOdds.chance(raise.quantity + Math.floor(players / 2) - 1);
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
