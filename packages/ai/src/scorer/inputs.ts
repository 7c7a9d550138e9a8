// What the scorer is told of a public position, each number about -1 to 1. The order and meaning
// of the inputs belong to its format: changing them needs a new version.
import {
  defaultWild,
  diceInPlay,
  type Face,
  faceRank,
  lifeChangesOf,
  type SeatBid,
  type Table,
  wildsLocked,
} from '@liars-dice/rules';
import type { Candidate, Position, Suit } from '../position/position';
import { oddsTable } from '../ranges/odds-table';

export const flag = (on: boolean): number => (on ? 1 : 0);
export const centred = (chance: number): number => 2 * chance - 1;
const rankOf = (table: Table, face: Face): number => faceRank(table, face) / 2.5 - 1;

/** How far a quantity stands above the mean count, in pairs of standard deviations. */
function heightOf(quantity: number, { publicOdds: { mean, deviation } }: Suit): number {
  return Math.max(-2, Math.min(2, (quantity - 0.5 - mean) / deviation / 2));
}

function byFace(value: (face: Face) => number): number[] {
  return [value(1), value(2), value(3), value(4), value(5), value(6)];
}

/** How often a face was bid by the seats that `isBy` picks, with each repeat counting for less. */
function timesBid({ bids }: Table, face: Face, isBy: (seat: number) => boolean): number {
  let times = 0;
  for (const bid of bids) if (bid.face === face && isBy(bid.seat)) times++;
  return Math.sqrt(times);
}

/** The latest bid of the seat to act. */
export function ownLastBid({ table, seat }: Position): SeatBid | undefined {
  return table.bids.findLast((bid) => bid.seat === seat);
}

function ruleInputs({ table, candidates, seat }: Position): Record<string, number> {
  const { rules } = table;
  const offersExact = candidates.some(({ type }) => type === 'exact');
  return {
    constant: 1,
    specialHands: flag(rules.specialHands),
    wildsCanLock: flag(rules.wilds === 'until-ones-bid'),
    wildsLocked: flag(wildsLocked(table)),
    wildsByChoice: flag(rules.wilds === 'per-bid'),
    onesDoubled: flag(rules.wilds === 'per-bid' || rules.wilds === 'ones-double'),
    nothingWild: flag(!defaultWild(table, 2)),
    onesLowest: flag(faceRank(table, 1) === 0),
    openingFloor: flag(rules.openingFloor),
    palifico: flag(table.palifico === true),
    exactCostsRivals: flag(rules.exactCall === 'rivals-lose'),
    exactOnOffer: flag(offersExact),
    exactRegains: offersExact ? (lifeChangesOf(table, 'exact')[seat] ?? 0) : 0,
  };
}

function seatInputs(position: Position): Record<string, number> {
  const { table, players, dice, next, standing } = position;
  const allDice = diceInPlay(table);
  const nextDice = table.diceCounts[next] ?? 0;
  const bidderDice = standing ? (table.diceCounts[standing.seat] ?? 0) : nextDice;
  return {
    crowd: flag(players > 2),
    threePlayers: flag(players === 3),
    players: Math.log(players / 2),
    allDice: Math.log(allDice / 10),
    fewRivalDice: 2 / (allDice - dice) - 0.4,
    diceLead: (dice - (allDice - dice) / (players - 1)) / 2,
    ownDiceLost: (5 - dice) / 3,
    ownOneDie: flag(dice === 1),
    ownTwoDice: flag(dice === 2),
    ownThreeDice: flag(dice === 3),
    nextDiceLost: (5 - nextDice) / 3,
    nextOneDie: flag(nextDice === 1),
    nextTwoDice: flag(nextDice === 2),
    nextThreeDice: flag(nextDice === 3),
    bidderDiceLost: (5 - bidderDice) / 3,
    bidderOneDie: flag(bidderDice === 1),
  };
}

/** The bid `back` from the end. All are 0 if there was none. */
function pastBidInputs(position: Position, back: number): Record<string, number> {
  const { table, standing } = position;
  const bid = table.bids.at(-back);
  const before = table.bids.at(-back - 1);
  const suit = bid && position.suitOf(bid);
  const height = suit ? heightOf(bid.quantity, suit) : 0;
  return {
    made: flag(bid !== undefined),
    height,
    chance: suit ? centred(suit.publicOdds.chance(bid.quantity)) : 0,
    rise: before ? height - heightOf(before.quantity, position.suitOf(before)) : 0,
    rank: bid ? rankOf(table, bid.face) : 0,
    noWilds: flag(bid?.wild === false),
    onOnes: flag(bid?.face === 1),
    keptFace: flag(before !== undefined && before.face === bid?.face),
    onStandingFace: flag(back > 1 && bid !== undefined && bid.face === standing?.face),
  };
}

export const TABLE_INPUTS = 75;

export function tableInputs(position: Position): number[] {
  const { table, seat, standing } = position;
  const length = Math.min(table.bids.length, 12) / 6;
  return Object.values(ruleInputs(position)).concat(
    Object.values(seatInputs(position)),
    length,
    ...[1, 2, 3].map((back) => Object.values(pastBidInputs(position, back))),
    byFace((face) => flag(face === standing?.face)),
    byFace((face) => timesBid(table, face, (by) => by === seat)),
    byFace((face) => timesBid(table, face, (by) => by !== seat)),
  );
}

export const SUIT_INPUTS = 19;

/** What the candidates of one suit have in common. */
export function suitInputs(position: Position, { face, wild }: Suit): number[] {
  const { table, seat, next, standing } = position;
  const bidder = standing?.seat;
  // Lists here and below, since an object would box each number of each candidate.
  return [
    rankOf(table, face), // rank
    flag(!wild), // noWilds
    standing ? (rankOf(table, face) - rankOf(table, standing.face)) / 2 : 0, // rankAboveStanding
    flag(face === standing?.face), // standingFace
    flag(face === table.bids.at(-2)?.face), // secondLastFace
    flag(face === table.bids.at(-3)?.face), // thirdLastFace
    flag(face === table.bids[0]?.face), // openingFace
    flag(face === ownLastBid(position)?.face), // ownLastFace
    flag(timesBid(table, face, () => true) === 0), // bidByNobody
    timesBid(table, face, (by) => by === seat), // bidBySelf
    timesBid(table, face, (by) => by === bidder), // bidByBidder
    timesBid(table, face, (by) => by === next && by !== bidder), // bidByNext
    timesBid(table, face, (by) => by !== seat && by !== bidder && by !== next), // bidByOthers
    ...byFace((each) => flag(each === face)), // face
  ];
}

export const CANDIDATE_INPUTS = 16;

export function candidateInputs(position: Position, candidate: Candidate): number[] {
  const { table, next } = position;
  const { type, quantity, wild, rung, suit } = candidate;
  const unseenByNext = diceInPlay(table) - (table.diceCounts[next] ?? 0);
  const nextOdds = oddsTable(table.rules, unseenByNext, wild);
  return [
    flag(type === 'challenge'), // challenge
    flag(type === 'exact'), // exact
    flag(type === 'bid' && rung === 0), // cheapest
    flag(rung === 1), // secondCheapest
    Math.log1p(rung), // jump
    heightOf(quantity, suit), // height
    flag(quantity === 1), // quantityOne
    centred(suit.publicOdds.chance(quantity)), // chance
    centred(suit.publicOdds.chance(quantity + 1)), // chanceOfOneMore
    centred(suit.rivalOdds.chance(quantity)), // chanceHoldingNone
    centred(suit.rivalOdds.chance(quantity - 1)), // chanceHoldingOne
    centred(suit.rivalOdds.chance(quantity - 2)), // chanceHoldingTwo
    centred(suit.rivalOdds.chance(quantity - 3)), // chanceHoldingThree
    centred(nextOdds.chance(quantity)), // chanceIfNextHoldsNone
    centred(nextOdds.chance(quantity - 1)), // chanceIfNextHoldsOne
    centred(nextOdds.chance(quantity - 2)), // chanceIfNextHoldsTwo
  ];
}
