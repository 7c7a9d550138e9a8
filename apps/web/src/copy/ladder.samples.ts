import { rungsAfter } from '../model/ladder/climb';
import { OPPONENTS, type Opponent } from '../model/ladder/rungs';
import type { Series } from '../model/ladder/series';
import {
  crownsSentence,
  finishFirst,
  greeting,
  rungCaption,
  rungLabel,
  rungSentence,
  seriesOutcome,
  seriesTerms,
} from './ladder';

const ROSA: Opponent = { character: 'rosa', tier: 'medium' };
const HOUSE: Opponent = { character: 'house', tier: 'hard' };

function series(opponent: Opponent, won: number, lost: number): Series {
  return { id: 'sample', opponent, rules: won > lost + 1 ? 'dudo' : 'classic', won, lost };
}

const CLIMBS = [
  [],
  [series(ROSA, 1, 2)],
  [series(ROSA, 2, 1)],
  [series(ROSA, 2, 0), series(ROSA, 2, 1)],
  [series(HOUSE, 3, 2)],
].map((played) => ({ last: played[0], rungs: rungsAfter(played, [ROSA, HOUSE]) }));

export const samples: Record<string, string[]> = {
  greetings: OPPONENTS.map(greeting).sort(),
  rungs: [
    crownsSentence(1, OPPONENTS.length),
    finishFirst(ROSA),
    ...CLIMBS.flatMap(({ rungs }) =>
      rungs.flatMap((rung, at) => [
        rungLabel(rung),
        rungCaption(rung),
        rungSentence(rung, rungs[at - 1]),
      ]),
    ),
  ],
  scores: [0, 1, 2].flatMap((won) =>
    [0, 1, 2].flatMap((lost) => (won + lost < 4 ? seriesTerms(series(ROSA, won, lost)) : [])),
  ),
  outcomes: CLIMBS.flatMap(({ last, rungs }) =>
    rungs.flatMap((rung, at) =>
      last && rung.latest === last ? seriesOutcome(last, rung, rungs[at + 1]) : [],
    ),
  ),
};
