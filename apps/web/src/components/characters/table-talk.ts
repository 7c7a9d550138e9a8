import {
  explainRound,
  type RoundExplanation,
  seededRandom,
  standingBid,
  type Table,
} from '@liars-dice/rules';
import { type Occasion, TABLE_TALK } from '../../copy/table-talk';
import { eliminationsOf } from '../../model/bidding/round-outcome';
import type { Character } from '../../model/match/match-options';

export interface Remark {
  readonly seat: number;
  readonly text: string;
}

type Cue = readonly [seat: number, occasion: Occasion];

/** How often each occasion draws a remark: talk stays welcome by staying rare. */
const CHANCE: Record<Occasion, number> = {
  bid: 0.12,
  jump: 0.5,
  ones: 0.4,
  'called-right': 0.35,
  'called-wrong': 0.35,
  vindicated: 0.35,
  caught: 0.35,
  'exact-right': 1,
  'exact-wrong': 0.6,
  palifico: 1,
  'rival-resigned': 1,
  out: 1,
  won: 1,
};

function biddingCues(table: Table): Cue[] {
  const { bids, palifico, rules } = table;
  const [bid, before] = [standingBid(table), bids.at(-2)];
  if (!bid) return palifico ? [[table.turn, 'palifico']] : [];
  // The lines about 1s speak of going without wilds.
  const hasWilds = !palifico && rules.wilds !== 'never';
  if (hasWilds && bids.find(({ face }) => face === 1) === bid) return [[bid.seat, 'ones']];
  const jumped = before?.wild === bid.wild && bid.quantity > before.quantity + 1;
  return [[bid.seat, jumped ? 'jump' : 'bid']];
}

function verdictCues({ verdict, challenger: caller, bid }: RoundExplanation, table: Table): Cue[] {
  switch (verdict) {
    case 'bid-held':
    case 'both-straights':
      return [
        [bid.seat, 'vindicated'],
        [caller, 'called-wrong'],
      ];
    case 'bid-fell-short':
      return [
        [caller, 'called-right'],
        [bid.seat, 'caught'],
      ];
    case 'exact':
      return [[caller, 'exact-right']];
    case 'not-exact':
      return [[caller, 'exact-wrong']];
    case 'resigned':
      return table.lives.flatMap((lives, seat): Cue[] => (lives ? [[seat, 'rival-resigned']] : []));
  }
}

function revealCues(table: Table): Cue[] {
  const result = table.history.at(-1);
  if (!result) return [];
  const round = explainRound(result);
  const cues: Cue[] = table.winner === null ? [] : [[table.winner, 'won']];
  for (const seat of eliminationsOf(round)) cues.push([seat, 'out']);
  return [...cues, ...verdictCues(round, table)];
}

/**
 * What a character says about the table's latest event, if anything. Even its randomness is drawn
 * from the public bids, so a remark cannot be a tell, and a reload does not change it.
 */
export function tableTalk(table: Table, cast: readonly (Character | null)[]): Remark | null {
  const random = seededRandom(JSON.stringify([table.round, table.bids, table.history.at(-1)]));
  const cues = table.phase === 'bidding' ? biddingCues(table) : revealCues(table);
  for (const [seat, occasion] of cues) {
    const character = cast[seat];
    if (!character || random() >= CHANCE[occasion]) continue;
    const lines = TABLE_TALK[character][occasion];
    const text = lines[Math.floor(random() * lines.length)];
    if (text) return { seat, text };
  }
  return null;
}
