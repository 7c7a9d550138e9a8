import {
  type Face,
  minimumQuantity,
  type RoundResult,
  standingBid,
  type Table,
  wildChoices,
} from '@liars-dice/rules';
import { movesOfRound } from '../position/past';
import { isBluff } from '../ranges/bluff';

export const noPlay = () => ({
  bids: 0,
  bluffs: 0,
  jumps: 0,
  ones: 0,
  noWilds: 0,
  openings: 0,
  openingQuantity: 0,
  openingFaces: { 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0 } satisfies Record<Face, number>,
  challenged: 0,
  caught: 0,
  calls: 0,
  rightCalls: 0,
  exactCalls: 0,
  rightExactCalls: 0,
  palificoRounds: 0,
  palificoLosses: 0,
});

/** How a seat played, as whole counts that add up across matches. A call is a challenge. */
export type PlayCounts = ReturnType<typeof noPlay>;

function countBids(counts: PlayCounts, end: Table, round: number, seat: number): void {
  const hand = end.history[round]?.hands[seat] ?? [];
  movesOfRound(end, round).forEach(({ table, move: bid }, index) => {
    if (bid.seat !== seat || bid.type !== 'bid') return;
    const { quantity, face, wild } = bid;
    counts.bids++;
    if (isBluff({ table, hand }, bid)) counts.bluffs++;
    if (face === 1) counts.ones++;
    if (!wild && wildChoices(table, face).includes(true)) counts.noWilds++;
    if (index === 0) {
      counts.openings++;
      counts.openingQuantity += quantity;
      counts.openingFaces[face]++;
    } else if (quantity !== minimumQuantity(table, face, wild)) counts.jumps++;
  });
}

function countEnding(counts: PlayCounts, round: RoundResult, seat: number): void {
  const { call } = round;
  const lost = Number((round.lifeChanges[seat] ?? 0) < 0);
  if (round.palifico && round.hands[seat]?.length) {
    counts.palificoRounds++;
    counts.palificoLosses += lost;
  }
  switch (call.type) {
    case 'challenge':
      if (call.seat === seat) {
        counts.calls++;
        counts.rightCalls += 1 - lost;
      } else if (standingBid(round)?.seat === seat) {
        counts.challenged++;
        counts.caught += lost;
      }
      return;
    case 'exact':
      if (call.seat !== seat) return;
      counts.exactCalls++;
      counts.rightExactCalls += 1 - lost;
      return;
    default:
      call.type satisfies 'resign';
  }
}

/** Adds a seat's play in a table's finished rounds to `counts`. */
export function countPlay(table: Table, seat: number, counts: PlayCounts = noPlay()): PlayCounts {
  for (const [index, round] of table.history.entries()) {
    countBids(counts, table, index, seat);
    countEnding(counts, round, seat);
  }
  return counts;
}
