import type { Bid, Table } from '@liars-dice/rules';
import { afterBid, Position } from '../../position/position';
import { callWorth } from '../../ranges/call-worth';
import { dot, sum } from '../../ranges/numbers';
import { narrowed, normalised, type Range } from '../../ranges/range';
import { average } from '../../statistics/interval';
import { BalancedPlay } from '../balanced';
import { Belief } from '../belief';
import { type Effort, Options } from '../options';
import type { Evidence, Occasion } from './evidence';
import type { Habit } from './habits';

const MOVES_PRICED = 6;
const BIDS_PRICED = 12;
const EFFORT: Effort = { walks: 1, lines: 8 };

/** Up to `count` items, evenly spread. */
function spread<Item>(items: readonly Item[], count: number): Item[] {
  const stride = Math.max(1, items.length / count);
  return items.filter((_, at) => Math.floor(at / stride) > Math.floor((at - 1) / stride));
}

/** How much riskier the move was than balanced play's favourite among those without the habit. */
function extraRisk({ couldShow, shows }: Habit, occasion: Occasion): number {
  const { view, move, position, hand, balanced } = occasion;
  const [instead] = position.candidates
    .map((candidate, index) => ({ candidate, chance: balanced[index] ?? 0 }))
    .filter(({ candidate }) => couldShow(candidate, position, hand))
    .filter(({ candidate }) => !shows(candidate, position, hand))
    .sort((a, b) => b.chance - a.chance);
  if (!instead) return 0;
  const options = new Options(view, Belief.inBalance().rangesFor(view));
  const other = position.moveOf(instead.candidate);
  return options.weigh(move, EFFORT).netRisk - options.weigh(other, EFFORT).netRisk;
}

/** For each simple reply, a challenge or a least raise that is challenged, its worth to each hand. */
function replyWorths(theirs: Position, ranges: readonly Range[]): number[][] {
  const { table, seat, space, standing, cheapest } = theirs;
  const challenged = (at: Table, bid: Bid): number[] =>
    space.bySlot(bid, callWorth(at, 'challenge', seat, ranges));
  const raises = cheapest.map((raise) => challenged(afterBid(table, raise), raise));
  return standing ? [challenged(table, standing), ...raises] : raises;
}

/**
 * What the next player gains over this bid by knowing the habit, which multiplies the odds of the
 * moves that show it by `tilt`: their best reply, against the one that they would have chosen.
 */
function givenAway(habit: Habit, tilt: number, { view, move, made, position }: Occasion): number {
  const { table, seat } = view;
  const index = position.indexOf(move);
  const ranges = Belief.inBalance().rangesAt(table);
  const [own, rival] = [ranges[seat], ranges[position.next]];
  if (index < 0 || !own || !rival) return 0;

  const play = new BalancedPlay(table);
  const usual = own.weights.map((_, hand) => play.chances(hand)[index] ?? 0);
  const tilted = usual.map((_, hand) => {
    const chances = position.candidates.map((each, at) => {
      const shows = habit.couldShow(each, position, hand) && habit.shows(each, position, hand);
      return (play.chances(hand)[at] ?? 0) * (shows ? tilt : 1);
    });
    return (chances[index] ?? 0) / sum(chances);
  });
  if (dot(own.weights, usual) === 0) return 0;

  const theirs = new Position(afterBid(table, made));
  const [assumed = [], actual = []] = [usual, tilted].map((chances) =>
    replyWorths(theirs, ranges.with(seat, normalised(narrowed(own, chances)))),
  );
  const gains = rival.weights.map((_, hand) => {
    const [seems = [], is = []] = [assumed, actual].map((replies) =>
      replies.map((worths) => worths[hand] ?? 0),
    );
    return Math.max(...is) - (is[seems.indexOf(Math.max(...seems))] ?? 0);
  });
  return dot(rival.weights, gains);
}

/**
 * An estimate of the lives that a habit cost in all, from a sample of its occasions: what its extra
 * moves lose to balanced rivals, and what its bids give away to one who has noticed it.
 */
export function costOf({ habit, occasions, times, balancedTimes }: Evidence): number {
  const unusual = occasions.filter(({ showed, usual }) => showed && usual < 1);
  const priced = spread(unusual, MOVES_PRICED);
  const weights = priced.map(({ usual }) => 1 - usual);
  const risks = priced.map((occasion) => extraRisk(habit, occasion));
  const lost = (times - balancedTimes) * Math.max(0, dot(risks, weights) / sum(weights));

  const odds = (count: number): number => (count + 0.5) / (occasions.length - count + 0.5);
  const tilt = odds(times) / odds(balancedTimes);
  const bids = occasions.filter(({ made }) => made.type === 'bid');
  const gains = spread(bids, BIDS_PRICED).map((occasion) => givenAway(habit, tilt, occasion));
  return lost + (bids.length > 0 ? bids.length * average(gains) : 0);
}
