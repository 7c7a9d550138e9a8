import { eventLog } from '@liars-dice/projection';
import {
  type Bid,
  type ExplainedHand,
  explainRound,
  type Face,
  type Match,
  type MatchRecord,
  type RoundResult,
  RULE_SET_NAMES,
  RULE_SETS,
  type RuleSet,
  type SeatBid,
} from '@liars-dice/rules';
import { digest } from '../../run/digest';
import { type CsvRow, type Output, type Section, text } from '../document';
import { plural } from '../figures';
import { RESULT_VERSION } from './settings';

const SPECIALS = { straight: 'a straight', 'five-of-a-kind': 'five of a kind' };

function bidText({ quantity, face, wild }: Bid): string {
  return `${quantity} × ${face}${wild || face === 1 ? '' : ', no wilds'}`;
}

function rulesText(rules: RuleSet): string {
  return (
    RULE_SET_NAMES.find((name) => digest(RULE_SETS[name]) === digest(rules)) ??
    JSON.stringify(rules)
  );
}

/** Seats that share a name are told apart by number. */
function seatNames({ seats, players }: MatchRecord): string[] {
  return Array.from({ length: players }, (_, seat) => {
    const name = seats?.[seat]?.name.trim();
    if (!name) return `Seat ${seat}`;
    const shared = seats?.some((other, index) => index !== seat && other.name.trim() === name);
    return shared ? `${name} (seat ${seat})` : name;
  });
}

type NameOf = (seat: number) => string;

function biddingLines(
  hands: readonly (readonly Face[])[],
  bids: readonly SeatBid[],
  nameOf: NameOf,
): string[] {
  return [
    ...hands.flatMap((hand, seat) =>
      hand.length > 0 ? [`${nameOf(seat)} holds ${hand.join(' ')}`] : [],
    ),
    ...bids.map((bid) => `${nameOf(bid.seat)} bids ${bidText(bid)}`),
  ];
}

function revealLines(result: RoundResult, rules: RuleSet, nameOf: NameOf): string[] {
  const { challenger, hands, count, verdict, loser, eliminated } = explainRound(result);
  const gave = ({ seat, count, special }: ExplainedHand): string =>
    `${count} from ${nameOf(seat)}${special ? ` (${SPECIALS[special]})` : ''}`;
  const finding = {
    'bid-held': 'The bid holds',
    'bid-fell-short': 'The bid falls short',
    'both-straights': 'Bidder and caller both hold straights',
  }[verdict];
  const life = rules.stakes.kind === 'hearts' ? 'heart' : 'die';
  const left = eliminated === null ? `has ${result.lives[loser]} left` : 'is out';
  return [
    `${nameOf(challenger)} calls`,
    `The count is ${count}: ${hands.map(gave).join(', ')}`,
    `${finding}, so ${nameOf(loser)} loses a ${life} and ${left}`,
  ];
}

function actionRows(record: MatchRecord, nameOf: NameOf): CsvRow[] {
  let round = 0;
  const blank = { quantity: null, face: null, wild: null, hand: null };
  return record.actions.flatMap((action): CsvRow[] => {
    if (action.type === 'roll') round++;
    const row = (seat: number): CsvRow => ({
      round,
      action: action.type,
      seat,
      name: nameOf(seat),
      ...blank,
    });
    if (action.type === 'challenge') return [row(action.seat)];
    if (action.type === 'bid') {
      return [
        {
          ...row(action.seat),
          quantity: action.quantity,
          face: action.face,
          wild: action.wild ?? null,
        },
      ];
    }
    return action.hands.flatMap((hand, seat) =>
      hand.length > 0 ? [{ ...row(seat), hand: hand.join(' ') }] : [],
    );
  });
}

export function transcriptOutput(record: MatchRecord, { table, hands }: Match): Output {
  const names = seatNames(record);
  const nameOf: NameOf = (seat) => names[seat] ?? '';
  const round = (index: number, lines: readonly string[]): Section =>
    text(`Round ${index + 1}`, ...lines.map((line) => `  ${line}`));
  const rounds = table.history.map((result, index) =>
    round(index, [
      ...biddingLines(result.hands, result.bids, nameOf),
      ...revealLines(result, table.rules, nameOf),
    ]),
  );
  if (table.phase === 'bidding')
    rounds.push(round(rounds.length, biddingLines(hands, table.bids, nameOf)));
  const ending =
    table.winner === null
      ? 'The record ends before the match does.'
      : `${nameOf(table.winner)} wins after ${plural(table.history.length, 'round')}.`;
  return {
    title: names.join(' v '),
    settings: [
      ['rules', rulesText(table.rules)],
      ['players', String(record.players)],
    ],
    sections: [...rounds, text(ending)],
    json: {
      command: 'replay',
      version: RESULT_VERSION,
      rules: table.rules,
      seats: names,
      winner: table.winner,
      events: eventLog(table),
    },
    csv: actionRows(record, nameOf),
  };
}
