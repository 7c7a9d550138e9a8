import type { SeatView } from '@liars-dice/projection';
import {
  type Contribution,
  diceInPlay,
  FACES,
  type Face,
  handContribution,
  type Move,
  maximumQuantity,
  minimumQuantity,
  nextSeat,
  playersIn,
  type SeatBid,
  wildsLocked,
} from '@liars-dice/rules';
import type { PersonaConstants } from '../personas/persona';
import { type OddsTable, oddsTable } from '../ranges/odds-table';
import { type Habits, readHabits, STRANGER } from '../scorer/v1/habits';

export const MOST_LADDERS = 11;
/** No ladder has more plausible rungs than this, even with thirty dice. */
export const MOST_CANDIDATES: number = MOST_LADDERS * 20 + 1;

/** Unfrozen, because V8 reads a frozen array slowly. */
const ALL_FACES: readonly Face[] = [...FACES];
const ON_ONES = { face: 1, wild: false } as const;

/** A rival's second bid on a face says less than the first. */
const REPEAT_EVIDENCE = 0.5;
/** Fewer dice match without wilds, so a bid shows fewer. */
const NO_WILDS_EVIDENCE = 0.75;
const TRUST_LOST_PER_BLUFFING = 3;

/** The raises on one face and wild state, from the cheapest up to the boldest plausible one. */
export class Ladder {
  face: Face = 1;
  wild = false;
  least = 0;
  rungs = 0;
  /** The index of its cheapest raise among the candidates. */
  first = 0;
  /** What the bot's own hand gives. */
  held = 0;
  /** Extra matching dice that the rivals' bids suggest. */
  suggested = 0;
}

/**
 * One view, laid out for scoring: the candidates are every ladder's raises, then the challenge
 * if it is allowed. An instance is refilled for each decision, since millions are made.
 */
export class Situation {
  view!: SeatView;
  players = 0;
  next = 0;
  standing: SeatBid | undefined = undefined;
  standingHeld = 0;
  standingSuggested = 0;
  special: Contribution['special'] = null;
  /** How many of each face the hand holds. */
  readonly naturals: Uint8Array = new Uint8Array(7);
  bidderHabits: Habits = STRANGER;
  nextHabits: Habits = STRANGER;
  /** The bot's own image: what its rivals have seen of it. */
  ownHabits: Habits = STRANGER;
  readonly ladders: readonly Ladder[] = Array.from({ length: MOST_LADDERS }, () => new Ladder());
  ladderCount = 0;
  raiseCount = 0;
  /** Raises, plus one if the challenge is a candidate. */
  count = 0;
  /** Each candidate's chance of holding given the hand and the rivals' bids; last, the standing bid's. */
  readonly believed: Float64Array = new Float64Array(MOST_CANDIDATES);
  bestBelieved = 0;
  private publicWild!: OddsTable;
  private publicPlain!: OddsTable;
  private rivalsWild!: OddsTable;
  private rivalsPlain!: OddsTable;
  private readonly suggestedByFace = new Float64Array(7);
  private readonly biddersByFace = new Uint8Array(7);

  /** The odds of what the rivals' hands give. */
  rivalOdds(wild: boolean): OddsTable {
    return wild ? this.rivalsWild : this.rivalsPlain;
  }

  /** The odds of what all hands give, as someone without a seat sees them. */
  publicOdds(wild: boolean): OddsTable {
    return wild ? this.publicWild : this.publicPlain;
  }

  read(view: SeatView, persona: PersonaConstants): void {
    const { table, seat, hand } = view;
    const { bids } = table;
    const standing = bids.length > 0 ? bids[bids.length - 1] : undefined;
    const habits = persona.grudge > 0 && table.history.length > 0 ? readHabits(table) : undefined;
    this.view = view;
    this.players = playersIn(table);
    this.next = nextSeat(table, seat);
    this.standing = standing;
    const dice = diceInPlay(table);
    this.publicWild = oddsTable(table, dice, true);
    this.publicPlain = oddsTable(table, dice, false);
    this.rivalsWild = oddsTable(table, dice - hand.length, true);
    this.rivalsPlain = oddsTable(table, dice - hand.length, false);
    this.ownHabits = habits?.[seat] ?? STRANGER;
    this.nextHabits = habits?.[this.next] ?? STRANGER;
    this.bidderHabits = (standing && habits?.[standing.seat]) ?? STRANGER;
    this.readHand();
    this.weighRivalBids(persona, habits);
    this.listRaises();

    this.count = this.raiseCount;
    if (!standing) return;
    this.standingHeld = this.held(standing.face, standing.wild);
    this.standingSuggested = this.suggested(standing.face, standing.wild);
    const needed = standing.quantity - this.standingHeld;
    // Challenging a bid that one's own hand makes good is a sure loss, so it is no candidate.
    if (needed <= 0 && this.raiseCount > 0) return;
    this.believed[this.count++] = this.rivalOdds(standing.wild).believed(
      needed,
      this.standingSuggested,
    );
  }

  /** The candidate at `index`, as a move. */
  move(index: number): Move {
    const { seat } = this.view;
    for (let at = 0; at < this.ladderCount; at++) {
      const ladder = this.ladders[at];
      if (!ladder || index >= ladder.first + ladder.rungs) continue;
      const { face, wild } = ladder;
      return { type: 'bid', seat, quantity: ladder.least + index - ladder.first, face, wild };
    }
    return { type: 'challenge', seat };
  }

  private readHand(): void {
    const { table, hand } = this.view;
    const { naturals } = this;
    for (let face = 1; face <= 6; face++) naturals[face] = 0;
    for (let index = 0; index < hand.length; index++) {
      const die = hand[index] ?? 0;
      naturals[die] = (naturals[die] ?? 0) + 1;
    }
    this.special = handContribution(table.rules, hand, ON_ONES).special;
  }

  /** What the hand gives. An ordinary hand needs no second look at its dice. */
  private held(face: Face, wild: boolean): number {
    const { table, hand } = this.view;
    if (this.special) return handContribution(table.rules, hand, { face, wild }).count;
    return (this.naturals[face] ?? 0) + (wild ? (this.naturals[1] ?? 0) : 0);
  }

  private suggested(face: Face, wild: boolean): number {
    return (this.suggestedByFace[face] ?? 0) * (wild ? 1 : NO_WILDS_EVIDENCE);
  }

  private weighRivalBids({ trust, grudge }: PersonaConstants, habits?: readonly Habits[]): void {
    const { table, seat: own } = this.view;
    const { suggestedByFace, biddersByFace } = this;
    for (let face = 1; face <= 6; face++) {
      suggestedByFace[face] = 0;
      biddersByFace[face] = 0;
    }
    for (let index = 0; index < table.bids.length; index++) {
      const bid = table.bids[index];
      if (!bid || bid.seat === own) continue;
      const { seat, face } = bid;
      const seen = habits?.[seat];
      const distrust = seen ? grudge * TRUST_LOST_PER_BLUFFING * seen.bluffing : 0;
      const credit = trust * Math.min(2, Math.max(-0.5, 1 - distrust));
      const bidders = biddersByFace[face] ?? 0;
      const novelty = bidders & (1 << seat) ? REPEAT_EVIDENCE : 1;
      biddersByFace[face] = bidders | (1 << seat);
      suggestedByFace[face] =
        (suggestedByFace[face] ?? 0) + (credit * novelty * (table.diceCounts[seat] ?? 0)) / 5;
    }
  }

  private listRaises(): void {
    const { table } = this.view;
    const most = maximumQuantity(table);
    const locked = wildsLocked(table);
    this.ladderCount = 0;
    this.raiseCount = 0;
    this.bestBelieved = 0;
    for (let index = 0; index < 6; index++) {
      const face = ALL_FACES[index] ?? 1;
      const wild = face !== 1 && !locked;
      this.addLadder(face, wild, most);
      if (wild && table.rules.wilds === 'per-bid') this.addLadder(face, false, most);
    }
  }

  private addLadder(face: Face, wild: boolean, most: number): void {
    const least = minimumQuantity(this.view.table, face, wild);
    const ladder = this.ladders[this.ladderCount];
    if (least === undefined || !ladder) return;
    this.ladderCount++;
    ladder.face = face;
    ladder.wild = wild;
    const held = this.held(face, wild);
    const rungs = Math.max(1, Math.min(most, this.publicOdds(wild).plausible) - least + 1);
    const suggested = this.suggested(face, wild);
    const first = this.raiseCount;
    this.rivalOdds(wild).fillBelieved(this.believed, first, rungs, least - held, suggested);
    ladder.least = least;
    ladder.rungs = rungs;
    ladder.first = first;
    ladder.held = held;
    ladder.suggested = suggested;
    this.raiseCount += rungs;
    this.bestBelieved = Math.max(this.bestBelieved, this.believed[first] ?? 0);
  }
}
