import { judgeCall, lifeChangesOf, livesResigned } from './calls';
import { contributionOf } from './counting';
import { NO_DICE } from './dice';
import { appended } from './lists';
import type { CallType, Contribution, Match, RoundResult, SeatBid, Table } from './table';
import { nextSeat, playersIn, standingBid } from './table-queries';

function totalOf(contributions: readonly Contribution[]): number {
  let total = 0;
  for (const { count } of contributions) total += count;
  return total;
}

function livesAfter({ lives }: Table, changes: readonly number[]): number[] {
  return lives.map((left, seat) => left + (changes[seat] ?? 0));
}

/** The seat that this round has brought to one die for the first time, if that earns a palifico. */
function palificoSeat({ rules, history }: Table, result: RoundResult): number | undefined {
  if (!rules.palifico || playersIn(result) < 3) return undefined;
  const loser = result.lifeChanges.indexOf(-1);
  const onOneDie = ({ lives }: RoundResult): boolean => lives[loser] === 1;
  return onOneDie(result) && !history.some(onOneDie) ? loser : undefined;
}

/** The match as it waits for the next roll, with `seat` to open or, if out, the next one in. */
function nextRound(table: Table, result: RoundResult, seat: number, palifico: boolean): Match {
  const { rules } = table;
  const { lives } = result;
  const opener = lives[seat] ? seat : nextSeat(result, seat);
  const over = playersIn(result) === 1;
  const next: Table = {
    rules,
    phase: over ? 'over' : 'rolling',
    round: over ? table.round : table.round + 1,
    turn: opener,
    lives,
    diceCounts: rules.stakes.kind === 'dice' ? lives : lives.map((left) => left && rules.dice),
    bids: [],
    history: appended(table.history, table.palifico ? { ...result, palifico: true } : result),
    winner: over ? opener : null,
  };
  return { table: palifico ? { ...next, palifico } : next, hands: lives.map(() => NO_DICE) };
}

function openerAfter(table: Table, result: RoundResult, bidder: number): number {
  const { type, seat: caller } = result.call;
  if (type !== 'challenge') return caller;
  const bidderLost = result.lifeChanges[bidder] !== 0;
  return bidderLost === (table.rules.nextOpener === 'winner') ? caller : bidder;
}

/** Opens the cups on the standing bid, for a call that is known to be legal. */
export function settleCall({ table, hands }: Match, type: CallType): Match {
  const { rules, turn: caller } = table;
  const bid = standingBid(table) as SeatBid;
  const contributions = hands.map((hand) => contributionOf(rules, hand, bid.face, bid.wild));
  const count = totalOf(contributions);
  const bothStraights =
    contributions[bid.seat]?.special === 'straight' &&
    contributions[caller]?.special === 'straight';
  const verdict = judgeCall(type, bid, count, bothStraights);
  const lifeChanges = lifeChangesOf(table, verdict);
  const result: RoundResult = {
    bids: table.bids,
    call: { type, seat: caller },
    hands,
    contributions,
    count,
    verdict,
    lifeChanges,
    lives: livesAfter(table, lifeChanges),
  };
  const palifico = palificoSeat(table, result);
  const opener = palifico ?? openerAfter(table, result, bid.seat);
  return nextRound(table, result, opener, palifico !== undefined);
}

/** Ends the round in hand, because a seat that is still in leaves. */
export function settleResignation(match: Match, seat: number): Match {
  const { table } = match;
  const hands = table.phase === 'bidding' ? match.hands : table.lives.map(() => []);
  const bid = standingBid(table);
  const contributions = hands.map((hand) =>
    contributionOf(table.rules, hand, bid?.face, bid?.wild),
  );
  const lifeChanges = livesResigned(table, seat);
  const result: RoundResult = {
    bids: table.bids,
    call: { type: 'resign', seat },
    hands,
    contributions,
    count: totalOf(contributions),
    verdict: 'resigned',
    lifeChanges,
    lives: livesAfter(table, lifeChanges),
    turn: table.turn,
  };
  return nextRound(table, result, table.turn, false);
}
