import { handContribution } from './counting';
import { appended } from './lists';
import { type Match, nextSeat, type RoundResult, type SeatBid } from './table';

/** Opens the cups on the standing bid and returns the match as it waits for the next roll. */
export function settleChallenge({ table, hands }: Match, bid: SeatBid): Match {
  const { rules, turn: challenger } = table;
  const contributions = hands.map((hand) => handContribution(rules, hand, bid));
  let count = 0;
  for (const contribution of contributions) count += contribution.count;

  let verdict: RoundResult['verdict'] = count >= bid.quantity ? 'bid-held' : 'bid-fell-short';
  if (
    contributions[bid.seat]?.special === 'straight' &&
    contributions[challenger]?.special === 'straight'
  ) {
    verdict = 'both-straights';
  }
  const loser = verdict === 'bid-fell-short' ? bid.seat : challenger;
  const lives = table.lives.map((left, seat) => (seat === loser ? left - 1 : left));
  const opener = lives[loser] ? loser : nextSeat({ lives }, loser);
  const over = nextSeat({ lives }, opener) === opener;

  const result: RoundResult = {
    bids: table.bids,
    call: { type: 'challenge', seat: challenger },
    hands,
    contributions,
    count,
    verdict,
    lifeChanges: lives.map((_, seat) => (seat === loser ? -1 : 0)),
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
