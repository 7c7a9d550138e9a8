// A module bot that learns, and can be tuned. Run it with:
//   liars-sim duel learning-module.mjs rosa --series 10
//   liars-sim tune learning-module.mjs --against easy --out tuned.json

export const constants = {
  // It calls a bid that claims this many dice more than it expects.
  patience: { value: 0, min: -1, max: 3 },
  // How far it believes what a rival's earlier bids have shown.
  trust: { value: 1, min: 0, max: 2 },
};

const held = (hand, { face, wild }) =>
  hand.filter((die) => die === face || (wild && die === 1)).length;
const average = (dice, { wild }) => dice / (wild ? 3 : 6);

/** By name: how many bids a player has made, and how many dice above the average they held for them. */
const shown = new Map();
let names = [];

export function onMatchStart({ seats, match }) {
  names = seats;
  if (match === 1) shown.clear();
}

export function onReveal({ bids, hands }) {
  for (const bid of bids) {
    const { count, surplus } = shown.get(names[bid.seat]) ?? { count: 0, surplus: 0 };
    const hand = hands[bid.seat];
    shown.set(names[bid.seat], {
      count: count + 1,
      surplus: surplus + held(hand, bid) - average(hand.length, bid),
    });
  }
}

export function decide({ hand, table }, _random, legalBids, { constants: { patience, trust } }) {
  const unseen = table.diceCounts.reduce((sum, dice) => sum + dice) - hand.length;
  const margin = (bid) => held(hand, bid) + average(unseen, bid) - bid.quantity;
  const [safest] = legalBids.toSorted((a, b) => margin(b) - margin(a));
  const standing = table.bids.at(-1);
  if (standing) {
    const { count, surplus } = shown.get(names[standing.seat]) ?? { count: 0, surplus: 0 };
    const expected = margin(standing) + (trust * surplus) / (count + 10);
    if (!safest || expected < -patience) return { type: 'challenge' };
  }
  return { type: 'bid', ...safest };
}
