import { openerForSeed } from '@liars-dice/rules';
import { hex } from '@scure/base';
import {
  CHARACTER_IDS,
  type DealtSeat,
  type FileSeat,
  type MatchOptions,
  TABLE_SIZES,
  TIER_IDS,
} from '../match/match-options';
import type { Rules } from '../match/rules';
import { type ByteReader, known, textBytes } from './bytes';
import { readRules, ruleBytes } from './rule-bytes';

export type LinkSeat = DealtSeat | FileSeat;

/** All that decides a match's dice and seats. It names nobody. */
export interface Deal {
  readonly rules: Rules;
  readonly seats: readonly LinkSeat[];
  readonly opener: number;
  readonly seed: string;
}

const PERSON = 0;
/** With room below it for more characters. */
const FILE_BOT = 100;
const HEX_SEED = /^[0-9a-f]{32}$/;
const HEX_SEED_BYTES = 16;

function seatBytes(seat: LinkSeat): number[] {
  if (seat.kind === 'person') return [PERSON];
  if (seat.kind === 'persona') return [FILE_BOT];
  return [1 + CHARACTER_IDS.indexOf(seat.character), TIER_IDS.indexOf(seat.tier)];
}

function readSeat(reader: ByteReader): LinkSeat {
  const number = reader.number();
  if (number === PERSON) return { kind: 'person' };
  if (number === FILE_BOT) return { kind: 'persona' };
  return {
    kind: 'bot',
    character: known(CHARACTER_IDS, number - 1),
    tier: reader.choice(TIER_IDS),
  };
}

export function dealBytes({ rules, seats, seed, opener }: MatchOptions): number[] {
  return [
    ...ruleBytes(rules),
    seats.length - TABLE_SIZES[0],
    ...seats.flatMap(seatBytes),
    opener ?? openerForSeed(seed, seats.length),
    ...(HEX_SEED.test(seed) ? [0, ...hex.decode(seed)] : textBytes(seed)),
  ];
}

export function readDeal(reader: ByteReader): Deal {
  const rules = readRules(reader);
  const seats = Array.from({ length: reader.choice(TABLE_SIZES) }, () => readSeat(reader));
  const opener = reader.choice([...seats.keys()]);
  // No seed is empty, so empty text marks the usual seed of 128 packed bits.
  const seed = reader.text() || hex.encode(reader.take(HEX_SEED_BYTES));
  return { rules, seats, opener, seed };
}
