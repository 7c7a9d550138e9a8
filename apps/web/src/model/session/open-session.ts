import { SCORER_VERSION } from '@liars-dice/ai';
import { createHost, type Host } from '@liars-dice/projection';
import { showNotice } from '../../platform/notices';
import { type MatchOptions, peopleAt, randomToken } from '../match/match-options';
import { distinctNames } from '../match/player-names';
import { beginRemembering, finishRemembering } from '../memory/remembering';
import { statisticsOf } from '../stats/match-statistics';
import { addStatistics } from '../stats/record-store';
import { createSession, type Session } from './match-session';
import { restoreSave } from './restore-save';
import type { Save } from './save-format';
import { slotFor } from './save-slot';

function open(
  tag: string,
  host: Host,
  start: Omit<Save, 'host'>,
  onTakenOver: () => void,
): Session {
  const people = peopleAt(start.options.seats);
  let isDecided = false;
  return createSession(host, start, (save, finished) => {
    if (!slotFor(tag).write(save)) return onTakenOver();
    if (finished) addStatistics(statisticsOf(finished));
    if (isDecided || (!finished && people.some((seat) => host.table().lives[seat]))) return;
    // The player's result stands from the moment that they go out, whether or not they watch on.
    isDecided = true;
    const soFar = { ...start, record: host.record(), finishedAt: Date.now() };
    if (!finished) addStatistics({ ...statisticsOf(soFar), recent: [] });
    finishRemembering(start.id, start.options, soFar.record);
  });
}

/** The saved match, if it can be read. One that cannot is set aside, and the player is told. */
export function openSavedSession(tag: string, onTakenOver: () => void): Session | undefined {
  const text = slotFor(tag).claim();
  if (text === null) return undefined;
  const restored = restoreSave(text);
  if (restored.ok) return open(tag, restored.host, restored.save, onTakenOver);
  slotFor(tag).setAside();
  showNotice(restored.problem);
  return undefined;
}

export function openNewSession(given: MatchOptions, onTakenOver: () => void): Session {
  const { rules, seed, opener, tag = '' } = given;
  const host = createHost({ rules, seed, opener, players: given.seats.length });
  host.roll();
  // Were the new save refused for want of room, the old one would come back at a reload.
  slotFor(tag).claim();
  slotFor(tag).clear();
  const id = randomToken();
  const options = { ...given, seats: distinctNames(beginRemembering(id, given)) };
  return open(tag, host, { id, options, scorer: SCORER_VERSION }, onTakenOver);
}
