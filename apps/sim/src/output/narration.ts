import {
  type Bid,
  type ExplainedHand,
  explainRound,
  type Face,
  type Move,
  type RoundResult,
  type RuleSet,
  type Table,
  type Verdict,
} from '@liars-dice/rules';

export type NameOf = (seat: number) => string;

const SPECIALS = { straight: 'a straight', 'five-of-a-kind': 'five of a kind' };

const FINDINGS: Readonly<Record<Exclude<Verdict, 'resigned'>, string>> = {
  'bid-held': 'The bid holds',
  'bid-fell-short': 'The bid falls short',
  'both-straights': 'Bidder and caller both hold straights',
  exact: 'The bid is exact',
  'not-exact': 'The bid is not exact',
};

const ENDINGS: Readonly<Record<RoundResult['call']['type'], string>> = {
  challenge: 'calls',
  exact: 'calls exact',
  resign: 'resigns',
};

/** Where no bid is ever wild, it goes without saying. */
export function bidText(
  { quantity, face, wild }: Bid,
  table: Pick<Table, 'rules' | 'palifico'>,
): string {
  const plain = wild || face === 1 || table.palifico || table.rules.wilds === 'never';
  return `${quantity} × ${face}${plain ? '' : ', no wilds'}`;
}

/** A move as a noun, such as `3 × 4` or `call`. */
export function moveText(move: Move, table: Table): string {
  switch (move.type) {
    case 'bid':
      return bidText({ ...move, wild: move.wild ?? true }, table);
    case 'challenge':
      return 'call';
    case 'exact':
      return 'exact';
  }
}

export function roundTitle(number: number, { palifico }: Pick<Table, 'palifico'>): string {
  return `Round ${number}${palifico ? ', palifico: nothing is wild, and the face is locked' : ''}`;
}

export function handLines(hands: readonly (readonly Face[])[], nameOf: NameOf): string[] {
  return hands.flatMap((hand, seat) =>
    hand.length > 0 ? [`${nameOf(seat)} holds ${hand.join(' ')}`] : [],
  );
}

function consequences(
  { lifeChanges, lives, call }: RoundResult,
  rules: RuleSet,
  nameOf: NameOf,
): string {
  const life = rules.stakes.kind === 'hearts' ? 'heart' : 'die';
  const changes = lifeChanges.flatMap((change, seat) => {
    if (change > 0) return `${nameOf(seat)} wins back a ${life} and has ${lives[seat]}`;
    if (change === 0) return [];
    return `${nameOf(seat)} loses a ${life} and ${lives[seat] ? `has ${lives[seat]} left` : 'is out'}`;
  });
  if (changes.length === 0) return `but ${nameOf(call.seat)} has no ${life} to win back`;
  return `so ${changes.join('; ')}`;
}

/** How a round ended, and what that cost whom. */
export function endingLines(result: RoundResult, rules: RuleSet, nameOf: NameOf): string[] {
  const { call, verdict } = result;
  const ending = `${nameOf(call.seat)} ${ENDINGS[call.type]}`;
  if (verdict === 'resigned') return [`${ending} and is out`];
  const { hands, count } = explainRound(result);
  const gave = ({ seat, count, special }: ExplainedHand): string =>
    `${count} from ${nameOf(seat)}${special ? ` (${SPECIALS[special]})` : ''}`;
  return [
    ending,
    `The count is ${count}: ${hands.map(gave).join(', ')}`,
    `${FINDINGS[verdict]}, ${consequences(result, rules, nameOf)}`,
  ];
}
