import type { CharacterName } from '@liars-dice/ai';
import { seededRandom, type Table } from '@liars-dice/rules';
import { type Occasion, TABLE_TALK } from '../../copy/table-talk';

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
  out: 1,
  won: 1,
};

function biddingCues({ bids }: Table): Cue[] {
  const [bid, before] = [bids.at(-1), bids.at(-2)];
  if (!bid) return [];
  if (bid.face === 1 && !bids.slice(0, -1).some(({ face }) => face === 1)) {
    return [[bid.seat, 'ones']];
  }
  const jumped = before?.wild === bid.wild && bid.quantity > before.quantity + 1;
  return [[bid.seat, jumped ? 'jump' : 'bid']];
}

function revealCues({ history, winner }: Table): Cue[] {
  const result = history.at(-1);
  const bidder = result?.bids.at(-1)?.seat;
  if (!result || bidder === undefined) return [];
  const caller = result.call.seat;
  const callerLost = (result.lifeChanges[caller] ?? 0) < 0;
  const loser = callerLost ? caller : bidder;
  const cues: Cue[] = [];
  if (winner !== null) cues.push([winner, 'won']);
  if (result.lives[loser] === 0) cues.push([loser, 'out']);
  if (callerLost) cues.push([bidder, 'vindicated'], [caller, 'called-wrong']);
  else cues.push([caller, 'called-right'], [bidder, 'caught']);
  return cues;
}

/**
 * What a character says about the table's latest event, if anything. Even its randomness is drawn
 * from the public bids, so a remark cannot be a tell, and a reload does not change it.
 */
export function tableTalk(table: Table, cast: readonly (CharacterName | null)[]): Remark | null {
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
