import type { Moment, MostValuablePlayer, Recap, TurningPoint } from '@liars-dice/ai/review';
import type { RuleSet } from '@liars-dice/rules';
import { bidWords, faceCount, numberWord } from './bids';
import { type Cast, listOf, object, plural, possessive, subject } from './grammar';

export const RECAP = {
  title: 'Recap',
  mvp: 'MVP',
  turningPoint: 'Turning point',
  notes: 'Around the table',
  share: 'Share recap',
};

function counted(count: number, one: string, many: string): string {
  return `${numberWord(count)} ${count === 1 ? one : many}`;
}

export function mvpSentence(cast: Cast, mvp: MostValuablePlayer): string {
  const { seat, rightCalls, bidsUpheld } = mvp;
  const ways = [
    rightCalls > 0 && counted(rightCalls, 'right call', 'right calls'),
    bidsUpheld > 0 && counted(bidsUpheld, 'bid that stood up', 'bids that stood up'),
  ].filter((way) => way !== false);
  return `${subject(cast, seat)} made ${listOf(ways)}. Nobody won more showdowns.`;
}

export function turningPointSentence(
  cast: Cast,
  rules: RuleSet,
  winner: number,
  { round, kind, reveal }: TurningPoint,
): string {
  const { bid, loser, verdict } = reveal;
  const stake = rules.stakes.kind === 'hearts' ? 'a heart' : 'a die';
  const deed = verdict === 'bid-fell-short' ? 'bidding' : 'calling';
  const result = {
    lead: `put ${object(cast, winner)} ahead for good`,
    comeback: `sealed ${possessive(cast, winner)} comeback`,
    decider: 'settled a match that went to the wire',
  }[kind];
  return `In round ${round}, ${object(cast, loser)} lost ${stake} ${deed} ${bidWords(bid)}. That ${result}.`;
}

function onTheTable({ count, bid }: Moment): string {
  if (count === 0) return 'none on the table';
  return `${count < bid.quantity ? 'only ' : ''}${numberWord(count)} on the table`;
}

function deedOf(cast: Cast, moment: Moment): string {
  const { kind, bid, answerer, held, hand } = moment;
  const claim = bidWords(bid);
  const theirClaim = `${possessive(cast, bid.seat)} ${claim}`;
  const rival = object(cast, answerer);
  switch (kind) {
    case 'five-of-a-kind':
      return `rolled ${faceCount(hand.length, hand[0] ?? bid.face)} in one throw`;
    case 'bluff-passed':
      return `slipped ${claim} past ${rival} while holding ${held === 0 ? 'none' : `just ${numberWord(held)}`}`;
    case 'knockout-call':
      return `knocked ${object(cast, bid.seat)} out by calling ${claim}`;
    case 'right-call':
      return `saw through ${theirClaim}, with ${onTheTable(moment)}`;
    case 'wrong-call':
      return `doubted ${theirClaim} and found ${onTheTable(moment)}`;
    case 'exact-bid':
      return `bid ${claim}, drew a call from ${rival} and had it exactly right`;
    case 'bid-held':
      return `lured ${rival} into calling ${claim}, with ${onTheTable(moment)}`;
    case 'caught':
      return `bid ${claim} and got caught by ${rival}, with ${onTheTable(moment)}`;
    case 'won-on-straights':
      return `survived ${possessive(cast, answerer)} call because both hands were straights`;
    case 'lost-on-straights':
      return `called ${theirClaim} and lost because both hands were straights`;
  }
}

export function noteSentence(cast: Cast, moment: Moment): string {
  return `In round ${moment.round}, ${object(cast, moment.seat)} ${deedOf(cast, moment)}.`;
}

/** Whoever reads this was not at the table, so all but the sender's own result goes by name. */
export function recapShareText(
  { names, you }: Cast,
  mode: string,
  rules: RuleSet,
  { winner, rounds, mvp, turningPoint, notes }: Recap,
): string {
  const cast: Cast = { names, you: null };
  const sender = you === null ? '' : ` I played as ${subject(cast, you)}.`;
  return [
    `${winner === you ? 'I' : subject(cast, winner)} won at Liar's Dice (${mode}) in ${plural(rounds, 'round')}.${sender}`,
    `${RECAP.mvp}: ${mvpSentence(cast, mvp)}`,
    `${RECAP.turningPoint}: ${turningPointSentence(cast, rules, winner, turningPoint)}`,
    ...notes.map((note) => noteSentence(cast, note)),
  ].join('\n');
}
