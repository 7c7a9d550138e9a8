import { RULE_SETS } from '@liars-dice/rules';
import { CASTS } from './casts.samples';
import {
  bidderText,
  diceInPlayText,
  faceCardLabel,
  livesText,
  remarkText,
  roundTitle,
  turnBriefing,
  turnText,
} from './table';

export const samples: Record<string, string[]> = {
  status: [roundTitle(3), diceInPlayText(2), diceInPlayText(30), remarkText('Watch me.')],
  lives: [1, 3].flatMap((lives) => [
    livesText(RULE_SETS.classic, lives),
    livesText(RULE_SETS['last-die'], lives),
  ]),
  faces: [faceCardLabel(5, 3), faceCardLabel(2, undefined)],
  turns: CASTS.flatMap((cast) => [
    turnText(cast, 0, true),
    turnText(cast, 0, false),
    bidderText(cast, 0),
    turnBriefing(cast, 0, [4], undefined),
    turnBriefing(cast, 0, [6, 1, 3, 3, 2], { seat: 2, quantity: 4, face: 3, wild: true }),
  ]),
};
