import type { FinishedMatch } from '../match/match-options';
import { statisticsOf } from './match-statistics';
import { addStatistics } from './record-store';

/** Adds a match to the player's record. The same match again changes nothing. */
export function recordFinishedMatch(match: FinishedMatch): void {
  addStatistics(statisticsOf(match));
}
