import { RULE_SET_IDS } from '../model/match/rules';
import { setUpLabel } from './guide';

export const samples: Record<string, string[]> = { buttons: RULE_SET_IDS.map(setUpLabel) };
