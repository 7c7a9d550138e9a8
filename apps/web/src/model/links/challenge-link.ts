import * as v from 'valibot';
import { type MatchOptions, matchOptionsSchema } from '../match/match-options';
import { nameSeats } from '../match/name-seats';
import { ByteReader } from './bytes';
import { dealBytes, readDeal } from './deal';
import { type LinkResult, openCode, sealCode } from './envelope';

export function challengeCode(options: MatchOptions): string | undefined {
  return sealCode('challenge', Uint8Array.from(dealBytes(options)));
}

/** The match that a challenge deals, with `nickname` in the first person's seat. Never throws. */
export function parseChallenge(code: string, nickname: string): LinkResult<MatchOptions> {
  return openCode('challenge', code, (body) => {
    const reader = new ByteReader(body);
    const deal = readDeal(reader);
    if (!reader.done) throw new RangeError('Bytes are left over.');
    return v.parse(matchOptionsSchema, { ...deal, seats: nameSeats(deal.seats, nickname) });
  });
}
