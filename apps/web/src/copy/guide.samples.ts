import { RULE_SET_IDS } from '../model/match/match-options';
import { setUpLabel } from './guide';

export const samples: Record<string, string[]> = { buttons: RULE_SET_IDS.map(setUpLabel) };
