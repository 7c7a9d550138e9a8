// A module bot. Run it with: liars-sim duel mixing-module.mjs easy
// It offers a policy, so `liars-sim exploit` can read it too.

/** It makes its lowest raise on each face that it holds, and calls more as the bid grows. */
export function policy({ hand, table }, legalBids) {
  const standing = table.bids.at(-1);
  const dice = table.diceCounts.reduce((sum, count) => sum + count);
  const raises = hand.flatMap((die) => legalBids.find(({ face }) => face === die) ?? []);
  if (!standing && raises.length === 0) raises.push(legalBids[0]);
  if (raises.length === 0) return [{ action: { type: 'challenge' }, probability: 1 }];

  const boldness = standing ? (standing.quantity * (standing.wild ? 3 : 6)) / dice : 0;
  const call = Math.min(1, Math.max(0, boldness - 1));
  return [
    { action: { type: 'challenge' }, probability: call },
    ...raises.map((bid) => ({
      action: { type: 'bid', ...bid },
      probability: (1 - call) / raises.length,
    })),
  ];
}
