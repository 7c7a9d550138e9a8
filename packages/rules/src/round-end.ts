import { judgeCall, lifeChangesOf } from './calls';
import { handContribution } from './counting';
import { appended } from './lists';
import {
  type CallType,
  type Match,
  nextSeat,
  type RoundResult,
  type SeatBid,
  standingBid,
} from './table';

/** Opens the cups on the standing bid and returns the match as it waits for the next roll. */
export function settleCall({ table, hands }: Match, type: CallType): Match {
  const { rules, turn: caller } = table;
  const bid = standingBid(table) as SeatBid;
  const contributions = hands.map((hand) => handContribution(rules, hand, bid));
  let count = 0;
  for (const contribution of contributions) count += contribution.count;

  const bothStraights =
    contributions[bid.seat]?.special === 'straight' &&
    contributions[caller]?.special === 'straight';
  const verdict = judgeCall(type, bid, count, bothStraights);
  const lifeChanges = lifeChangesOf(table, verdict);
  const lives = table.lives.map((left, seat) => left + (lifeChanges[seat] ?? 0));
  const loser = lifeChanges.indexOf(-1);
  const opener = lives[loser] ? loser : nextSeat({ lives }, loser);
  const over = nextSeat({ lives }, opener) === opener;

  const result: RoundResult = {
    bids: table.bids,
    call: { type, seat: caller },
    hands,
    contributions,
    count,
    verdict,
    lifeChanges,
    lives,
  };
  return {
    table: {
      rules,
      phase: over ? 'over' : 'rolling',
      round: over ? table.round : table.round + 1,
      turn: opener,
      lives,
      diceCounts: lives.map((left) =>
        left === 0 || rules.stakes.kind === 'dice' ? left : rules.dice,
      ),
      bids: [],
      history: appended(table.history, result),
      winner: over ? opener : null,
    },
    hands: lives.map(() => []),
  };
}
