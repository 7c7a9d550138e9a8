import type { RoundResult, RuleSet, SeatBid, Table } from '@liars-dice/rules';

const { freeze } = Object;

function copyBid({ seat, quantity, face, wild }: SeatBid): SeatBid {
  return { seat, quantity, face, wild };
}

/** Rules from `createMatch` are frozen already; rules that went through JSON are not. */
export function sealRules(rules: RuleSet): RuleSet {
  if (Object.isFrozen(rules) && Object.isFrozen(rules.stakes)) return rules;
  const { dice, stakes, wilds, onesRank, openingFloor, specialHands } = rules;
  const { openOnOnes, palifico, exactCall, nextOpener } = rules;
  return freeze({
    dice,
    stakes: freeze(
      stakes.kind === 'hearts'
        ? { kind: stakes.kind, hearts: stakes.hearts }
        : { kind: stakes.kind },
    ),
    wilds,
    onesRank,
    openingFloor,
    specialHands,
    ...(openOnOnes !== undefined && { openOnOnes }),
    ...(palifico && { palifico }),
    ...(exactCall && { exactCall }),
    ...(nextOpener && { nextOpener }),
  });
}

/** A frozen copy of a finished round, which any number of views can share. */
export function sealRound(round: RoundResult): RoundResult {
  return freeze({
    bids: freeze(round.bids.map((bid) => freeze(copyBid(bid)))),
    call: freeze({ type: round.call.type, seat: round.call.seat }),
    hands: freeze(round.hands.map((hand) => freeze(hand.slice()))),
    contributions: freeze(
      round.contributions.map(({ count, special }) => freeze({ count, special })),
    ),
    count: round.count,
    verdict: round.verdict,
    lifeChanges: freeze(round.lifeChanges.slice()),
    lives: freeze(round.lives.slice()),
    ...(round.turn !== undefined && { turn: round.turn }),
    ...(round.palifico && { palifico: true }),
  });
}

/**
 * The public table, built field by field so that nothing else can ride along. It shares only
 * the frozen rules and rounds that it is given; the rest is its holder's own copy.
 */
export function publicTable(table: Table, rules: RuleSet, rounds: readonly RoundResult[]): Table {
  const copy: Table = {
    rules,
    phase: table.phase,
    round: table.round,
    turn: table.turn,
    lives: table.lives.slice(),
    diceCounts: table.diceCounts.slice(),
    bids: table.bids.map(copyBid),
    history: rounds.slice(),
    winner: table.winner,
  };
  return table.palifico ? { ...copy, palifico: true } : copy;
}
