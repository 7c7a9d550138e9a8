import { createHost } from '@liars-dice/projection';
import { type Action, FACES, type MatchRecord, type Move } from '@liars-dice/rules';
import * as v from 'valibot';
import { BOT_NAMES } from '../match/default-names';
import {
  type DealtSeat,
  type FinishedMatch,
  type MatchOptions,
  matchOptionsSchema,
} from '../match/match-options';
import { recordLabels } from '../match/record-labels';
import { ByteReader, numberBytes, textBytes } from './bytes';
import { dealBytes, readDeal } from './deal';
import { type LinkResult, openCode, sealCode } from './envelope';

const CALL = 0;

/** Rolls take no room, since the seed gives them, and neither do seats, since turns do. */
function actionBytes(action: Action): number[] {
  if (action.type === 'roll') return [];
  if (action.type === 'challenge') return [CALL];
  const claim = (action.quantity - 1) * FACES.length + action.face - 1;
  return numberBytes(1 + claim * 2 + (action.wild ? 1 : 0));
}

function readMove(reader: ByteReader, seat: number): Move {
  const number = reader.number();
  if (number === CALL) return { type: 'challenge', seat };
  const claim = Math.floor((number - 1) / 2);
  const face = FACES[claim % FACES.length] ?? 1;
  const quantity = 1 + Math.floor(claim / FACES.length);
  return { type: 'bid', seat, quantity, face, wild: number % 2 === 0 };
}

function readRecord(reader: ByteReader, options: MatchOptions): MatchRecord {
  const host = createHost({ ...options, players: options.seats.length });
  while (host.roll().ok) {
    for (let seat = host.seatToMove(); seat !== null; seat = host.seatToMove()) {
      const step = host.play(seat, readMove(reader, seat));
      if (!step.ok) throw new RangeError(step.error.message);
    }
  }
  if (!reader.done) throw new RangeError('Moves follow the end of the match.');
  return host.record(recordLabels(options.seats));
}

function usualName(seat: DealtSeat): string {
  return seat.kind === 'bot' ? BOT_NAMES[seat.character] : '';
}

/** Undefined when the match is too long for a link, or its dice did not come from its seed. */
export function replayCode({ options, record }: FinishedMatch): string | undefined {
  const names = options.seats.flatMap((seat) =>
    textBytes(seat.name === usualName(seat) ? '' : seat.name),
  );
  const body = [...dealBytes(options), ...names, ...record.actions.flatMap(actionBytes)];
  const code = sealCode('replay', Uint8Array.from(body));
  const replay = parseReplay(code ?? '');
  const isFaithful =
    replay.ok && JSON.stringify(replay.value.record.actions) === JSON.stringify(record.actions);
  return isFaithful ? code : undefined;
}

/** Plays a link's moves on the real engine, so a result is always a whole, legal match. Never throws. */
export function parseReplay(code: string): LinkResult<FinishedMatch> {
  return openCode('replay', code, (body) => {
    const reader = new ByteReader(body);
    const deal = readDeal(reader);
    const seats = deal.seats.map((seat) => ({ ...seat, name: reader.text() || usualName(seat) }));
    const options = v.parse(matchOptionsSchema, { ...deal, seats });
    return { id: code, options, record: readRecord(reader, options), finishedAt: 0 };
  });
}
