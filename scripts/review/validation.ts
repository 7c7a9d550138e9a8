import { checkCalibration } from './calibration';
import { checkLuck } from './luck';
import { checkRanking } from './ranking';
import type { Section, Settings } from './section';
import { checkTells } from './tells';
import { checkTiming } from './timing';
import { checkTwins } from './twins';

const CHECKS = {
  twins: checkTwins,
  ranking: checkRanking,
  luck: checkLuck,
  calibration: checkCalibration,
  tells: checkTells,
  timing: checkTiming,
};

export const CHECK_NAMES: readonly string[] = Object.keys(CHECKS);

/** Checks the match review's claims in every mode. */
export async function validateReview(
  settings: Settings,
  names: readonly string[] = CHECK_NAMES,
): Promise<Section[]> {
  const sections: Section[] = [];
  for (const [name, check] of Object.entries(CHECKS)) {
    if (names.includes(name)) sections.push(...(await check(settings)));
  }
  return sections;
}
