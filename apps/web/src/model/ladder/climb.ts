import { OPPONENTS, type Opponent, opponentKey } from './rungs';
import { type Series, stateOf } from './series';

/** One rung, as it stands for the player. */
export interface Rung {
  /** 1 for the lowest. */
  readonly number: number;
  readonly opponent: Opponent;
  readonly state: 'crowned' | 'open' | 'locked';
  /** The series won here, the latest first. */
  readonly won: readonly Series[];
  readonly latest: Series | undefined;
}

/** The rungs from the bottom up. `series` has the one last played first. */
export function rungsAfter(
  series: readonly Series[],
  opponents: readonly Opponent[] = OPPONENTS,
): Rung[] {
  const played = opponents.map((opponent) => {
    const here = series.filter((each) => opponentKey(each.opponent) === opponentKey(opponent));
    return { opponent, latest: here[0], won: here.filter((each) => stateOf(each) === 'won') };
  });
  // Should the order change, nothing that the player had reached is locked again.
  const highestOpen = played.findLastIndex(({ won }) => won.length > 0) + 1;
  return played.map((rung, index) => {
    const uncrowned = index <= highestOpen || rung.latest ? 'open' : 'locked';
    return { ...rung, number: index + 1, state: rung.won.length > 0 ? 'crowned' : uncrowned };
  });
}

export function unfinishedSeries({ latest }: Rung): Series | undefined {
  return latest && stateOf(latest) === 'playing' ? latest : undefined;
}

/** Where the player would go on: the series last played if it is unfinished, or the next to beat. */
export function rungToPlay(rungs: readonly Rung[], last: Series | undefined): Rung | undefined {
  return (
    rungs.find((rung) => last && unfinishedSeries(rung) === last) ??
    rungs.find(({ state }) => state === 'open') ??
    rungs.at(-1)
  );
}
