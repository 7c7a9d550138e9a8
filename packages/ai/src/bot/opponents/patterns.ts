// The habits of play. The review counts them in a player's moves, and `habitsOf` in the moves that
// the bots expect of that player, so both mean the same by each.
import { leastBluff } from '../../ranges/bluff';
import { type Candidate, handChance } from '../../tree/candidates';
import type { PublicState } from '../../tree/public-state';

/** A habit that `tells` looks for. docs/review.md defines each. Later releases may add kinds. */
export type TellKind =
  | 'honest-openings'
  | 'honest-raises'
  | 'bluffs'
  | 'early-calls'
  | 'late-calls'
  | 'low-openings'
  | 'jumps'
  | 'same-face'
  | 'wild-exacts'
  | 'missed-exacts'
  | 'ones'
  | 'safe-bids';

/** A habit that the bots can learn. An open union. */
export type Habit =
  | 'calls-early'
  | 'calls-late'
  | 'bluffs'
  | 'never-bluffs'
  | 'jumps'
  | 'likes-ones'
  | 'plays-the-odds';

/** A question about a move, made with one of the state's hands. */
type Test = (move: Candidate, state: PublicState, hand: number) => boolean;

/** How a habit is recognised. */
export interface Pattern {
  readonly habit?: Habit;
  /** Whether the move is an occasion for the habit to show. */
  readonly couldShow: Test;
  readonly shows: Test;
}

/** Divides the claims that a hand finds plausible from the long shots. */
const PLAUSIBLE = 1 / 3;
/** A safe bid is one of this many likeliest. */
const SAFEST = 3;

const matchingOf = ({ kind }: Candidate, hand: number): number => kind.matching[hand]!;
const not =
  (test: Test): Test =>
  (...asked) =>
    !test(...asked);

const isBid: Test = ({ type }) => type === 'bid';
const isExact: Test = ({ type }) => type === 'exact';
const isOpening: Test = (_, { standing }) => !standing;
const isRaise: Test = ({ type }, { standing }) => type === 'bid' && !!standing;
const isBluff: Test = (move, { dice }, hand) =>
  move.quantity >= leastBluff(matchingOf(move, hand), dice, move.wild);

/** Any move at all, where a call is open and the hand's odds for its claim pass a test. */
const whereOdds =
  (call: Candidate['type'], passes: (odds: number) => boolean): Test =>
  (_, { candidates }, hand) => {
    const claim = candidates.findLast(({ type }) => type === call);
    return !!claim && passes(handChance(claim, hand));
  };

/** Openings and raises together, which show honesty in half the time that either does. */
export const HONEST_BIDS: Pattern = {
  habit: 'never-bluffs',
  couldShow: isBid,
  shows: not(isBluff),
};

export const PATTERNS: Readonly<Record<TellKind, Pattern>> = {
  'honest-openings': {
    habit: 'never-bluffs',
    couldShow: isOpening,
    shows: (move, { cheapest }, hand) =>
      cheapest.every(
        (other) => other.wild !== move.wild || matchingOf(other, hand) <= matchingOf(move, hand),
      ) && matchingOf(move, hand) > 0,
  },
  'honest-raises': { ...HONEST_BIDS, couldShow: isRaise },
  bluffs: { habit: 'bluffs', couldShow: isBid, shows: isBluff },
  'early-calls': {
    habit: 'calls-early',
    couldShow: whereOdds('challenge', (odds) => odds >= PLAUSIBLE),
    shows: ({ type }) => type === 'challenge',
  },
  'late-calls': {
    habit: 'calls-late',
    couldShow: whereOdds('challenge', (odds) => odds < PLAUSIBLE),
    shows: isBid,
  },
  'low-openings': {
    couldShow: isOpening,
    shows: ({ quantity, kind: { publicOdds } }) =>
      quantity <= publicOdds.mean - 2 || quantity < publicOdds.mean / 2,
  },
  jumps: { habit: 'jumps', couldShow: isRaise, shows: ({ raiseSize }) => raiseSize > 0 },
  'same-face': { couldShow: isRaise, shows: ({ face }, { standing }) => face === standing?.face },
  'wild-exacts': { couldShow: whereOdds('exact', () => true), shows: isExact },
  'missed-exacts': {
    couldShow: whereOdds('exact', (odds) => odds >= PLAUSIBLE),
    shows: not(isExact),
  },
  ones: { habit: 'likes-ones', couldShow: isBid, shows: ({ face }) => face === 1 },
  'safe-bids': {
    habit: 'plays-the-odds',
    couldShow: isBid,
    shows: (move, { cheapest }, hand) =>
      move.raiseSize === 0 &&
      cheapest.filter((other) => handChance(other, hand) > handChance(move, hand)).length < SAFEST,
  },
};
