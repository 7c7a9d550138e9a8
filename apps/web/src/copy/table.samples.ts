import { createMatch, RULE_SETS, type Table } from '@liars-dice/rules';
import { CASTS } from './casts.samples';
import {
  bidderText,
  diceInPlayText,
  faceCardLabel,
  livesText,
  palificoNote,
  remarkText,
  roundTitle,
  turnBriefing,
  turnText,
} from './table';

const opening = createMatch({ rules: 'dudo', players: 3, opener: 0 }).table;
const raising: Table = { ...opening, bids: [{ seat: 2, quantity: 4, face: 3, wild: true }] };
const palifico: Table = { ...raising, palifico: true };

export const samples: Record<string, string[]> = {
  status: [roundTitle(3), diceInPlayText(2), diceInPlayText(30), remarkText('Watch me.')],
  lives: [1, 3].flatMap((lives) => [
    livesText(RULE_SETS.classic, lives),
    livesText(RULE_SETS['last-die'], lives),
  ]),
  faces: [faceCardLabel(5, 3), faceCardLabel(2, undefined), faceCardLabel(2, undefined, true)],
  turns: CASTS.flatMap((cast) => [
    turnText(cast, 0, true),
    turnText(cast, 0, false),
    bidderText(cast, 0),
    turnBriefing(cast, 0, [4], opening),
    turnBriefing(cast, 0, [6, 1, 3, 3, 2], raising),
    palificoNote(cast, { ...palifico, bids: [] }),
    palificoNote(cast, palifico),
    palificoNote(cast, { ...palifico, diceCounts: [1, 5, 5] }),
  ]),
};
