import type { Grade, GradeVerdict, ReviewSummary, Step } from '@liars-dice/ai/review';
import type { Move, RoundExplanation } from '@liars-dice/rules';
import { bidWords, numberWord } from './bids';
import { openerSentence } from './events';
import { type Cast, object, openingPossessive, plural, possessive, subject } from './grammar';
import { chanceText } from './odds';
import { callSentence } from './reveal';
import { bidSentence, roundTitle } from './table';

export const REVIEW = {
  title: 'Match review',
  missing: 'That match is no longer on this device. Only recent matches are kept.',
  toRecent: 'Recent matches',
  whose: 'Whose decisions',
  view: 'View',
  working: 'Analysing the match',
  pending: 'Working it out…',
  done: 'The review is complete.',
  failed: 'The analysis could not run. You can still step through the match.',
  unavailable: 'Not available',
  runAgain: 'Run it again',
  skill: 'Skill',
  luck: 'Luck',
  perDecision: 'lost per decision (lower is better)',
  fromTheDice: 'of winning chance, from the dice',
  verdicts: 'Decisions by grade',
  costliest: 'Costliest decisions',
  flawless: 'No decision cost anything beyond sampling error. Well played.',
  retry: 'Retry',
  byRound: 'Round by round',
  round: 'Round',
  roll: 'Luck of the roll',
  chanceAfter: 'Chance after it',
  position: 'Point in the match',
  cups: 'All cups open',
  previous: 'Previous step',
  next: 'Next step',
  previousDecision: 'Previous decision',
  nextDecision: 'Next decision',
  option: 'Option',
  risk: 'Chance of losing the round',
  played: 'Played',
  call: 'Call Liar',
  exact: 'exact',
  bluff: 'Bluff',
};

export const REVIEW_VIEWS = { overview: 'Overview', moves: 'Step through' };

export const VERDICT_LABELS: Record<GradeVerdict, string> = {
  best: 'Best',
  sound: 'Sound',
  slip: 'Slip',
  mistake: 'Mistake',
  blunder: 'Blunder',
};

export const METHOD = {
  title: 'How the review works',
  paragraphs: [
    'Each decision is graded on what its player could know then: their own dice, the bids and earlier reveals. The other cups are dealt many times in line with the bids, and the Hard bot plays each round out.',
    'A point is one chance in a hundred. A cost of 10 points means that a move loses the round 10 more times in 100 than the best option. A gap inside the sampling error costs nothing, and how a move turned out never counts.',
    'Luck is the dice alone: how much each roll changed the chance of winning the match, against an average roll.',
    'The chart sees every cup and assumes evenly matched players, so it can dip after a good decision.',
    'On a keyboard, the left and right arrows step through the match, and P and N jump to the previous and next decision.',
  ],
};

export function signedPoints(share: number): string {
  const points = Math.round(share * 100);
  return `${points > 0 ? '+' : points < 0 ? '−' : ''}${plural(Math.abs(points), 'point')}`;
}

export function averageCostText({ averageCost }: ReviewSummary): string {
  return `${(averageCost * 100).toFixed(1)} points`;
}

/** From the rounded risks, so that it is the difference of the two figures on screen. */
export function costText({ played, best }: Pick<Grade, 'played' | 'best'>): string {
  const points = Math.round(played.risk * 100) - Math.round(best.risk * 100);
  return plural(Math.max(1, points), 'point');
}

export function skillSentence({ decisions, verdicts }: ReviewSummary): string {
  return `${verdicts.best + verdicts.sound} of ${plural(decisions, 'decision')} best or sound.`;
}

export function luckSentence(cast: Cast, seat: number, luck: number): string {
  const size = Math.abs(luck);
  if (size < 0.05) return 'The dice were about even.';
  const mood = luck > 0 ? 'kind to' : 'hard on';
  return `The dice were ${size >= 0.25 ? 'very ' : ''}${mood} ${object(cast, seat)}.`;
}

export function rollSentence(cast: Cast, seat: number, luck: number): string {
  const points = Math.round(luck * 100);
  const chance = `${possessive(cast, seat)} chance of winning`;
  if (points === 0) return `This roll left ${chance} as it was.`;
  const size = plural(Math.abs(points), 'point');
  return points > 0
    ? `This roll added ${size} to ${chance}.`
    : `This roll took ${size} off ${chance}.`;
}

export function chanceInRound(chance: number, round: number): string {
  return `Round ${round}: ${chanceText(chance)}`;
}

export function chartTitle(cast: Cast, seat: number): string {
  return `${openingPossessive(cast, seat)} chance of winning`;
}

interface ChartPoint {
  readonly round: number;
  readonly chance: number;
}

export function chanceSentence(cast: Cast, seat: number, chance: number): string {
  return `${chartTitle(cast, seat)} is now ${chanceText(chance)}.`;
}

/** The chart in words: a winner's worst moment, or a loser's best. */
export function chartSentence(
  cast: Cast,
  seat: number,
  { peak, low, won }: { peak: ChartPoint; low: ChartPoint; won: boolean },
): string {
  const at = ({ round, chance }: ChartPoint): string => `${chanceText(chance)} in round ${round}`;
  return won
    ? `${subject(cast, seat)} won from a low of ${at(low)}.`
    : `${subject(cast, seat)} went out after a high of ${at(peak)}.`;
}

export function stepSentence(
  cast: Cast,
  {
    action,
    before,
    showdown,
  }: Pick<Step, 'action' | 'showdown'> & { before: Pick<Step['before'], 'turn'> },
): string {
  if (action.type === 'roll' || !showdown) {
    return `The dice are rolled. ${openerSentence(cast, before.turn)}`;
  }
  return action.type === 'bid'
    ? bidSentence(cast, action.seat, showdown.bid)
    : callSentence(cast, action.seat, showdown.bid.seat);
}

export function stepLabel(round: number, sentence: string, chance: number | undefined): string {
  const odds = chance === undefined ? '' : ` Chance of winning: ${chanceText(chance)}.`;
  return `${roundTitle(round)}. ${sentence}${odds}`;
}

export function stepCount(index: number, steps: number): string {
  return `${index + 1} of ${steps}`;
}

export function truthSentence({ count, bid }: Pick<RoundExplanation, 'count' | 'bid'>): string {
  const found = count === 0 ? 'none' : numberWord(count);
  return `That is ${count >= bid.quantity ? 'true' : 'false'}, with ${found} on the table.`;
}

function moveWords(move: Move): string {
  return move.type === 'bid' ? `Bidding ${bidWords({ wild: false, ...move })}` : 'Calling';
}

export function gradeSentence(grade: Grade): string {
  const { verdict, cost, best, bluff } = grade;
  const praise = bluff ? ' A sound bluff, however it turned out.' : '';
  if (verdict === 'best') return `No other option came out safer.${praise}`;
  if (cost === 0) return `Within sampling error of the best option, so it cost nothing.${praise}`;
  const better = `${moveWords(best.move)} was safer by`;
  return verdict === 'sound'
    ? `${better} only ${costText(grade)}.${praise}`
    : `${better} ${costText(grade)}.`;
}

export function errorText(error: number): string {
  return `±${Math.max(1, Math.round(196 * error))}`;
}

function deedOf(move: Move): string {
  return move.type === 'bid' ? `bid ${bidWords({ wild: false, ...move })}` : 'called';
}

export function decisionSummary(cast: Cast, round: number, move: Move): string {
  return `${roundTitle(round)}: ${object(cast, move.seat)} ${deedOf(move)}`;
}

export function retryLabel(summary: string): string {
  return `${REVIEW.retry}. ${summary}`;
}

export function oddsTitle(cast: Cast, seat: number): string {
  return `The odds ${object(cast, seat)} saw`;
}

export const BOT_ODDS = {
  standing: 'Faced',
  raise: 'Made',
  byHand: 'By own dice',
  believed: 'Reading the bids',
};

export function frequencySentence(cast: Cast, seat: number, frequency: number): string {
  const often = frequency < 0.005 ? 'almost never' : `${chanceText(frequency)} of the time`;
  return `With these dice, ${object(cast, seat)} makes this move ${often}.`;
}

export const RETRY = {
  leave: 'Back to the review',
  again: 'Try again',
  safer: 'There is a safer move.',
  reveal: 'Show the best',
  next: 'Next decision',
  grading: 'Your new move',
  failed: 'That move could not be graded.',
};

export function retryPrompt(cast: Cast, move: Move): string {
  return `${subject(cast, move.seat)} ${deedOf(move)}. Find a safer move.`;
}

export function retryOutcome(first: number, second: number): string {
  const [then, now] = [first, second].map(chanceText);
  return now === then
    ? `It loses the round ${now} of the time, as the move in the match did.`
    : `It loses the round ${now} of the time, against ${then} for the move in the match.`;
}
