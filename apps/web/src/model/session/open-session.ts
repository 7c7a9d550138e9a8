import { createHost, type Host } from '@liars-dice/projection';
import { reportLoadFailure, showNotice } from '../../platform/notices';
import { type MatchOptions, randomToken } from '../match/match-options';
import { distinctNames } from '../match/player-names';
import { createSession, type Session } from './match-session';
import { restoreSave } from './restore-save';
import type { Save } from './save-format';
import { claimSave, clearSave, setSaveAside, writeSave } from './save-slot';

function open(host: Host, start: Omit<Save, 'host'>, onTakenOver: () => void): Session {
  // Fetched now, so that the result is stored even if the tab closes just after the last move.
  const recorder = import('../stats/record-match').catch(reportLoadFailure);
  return createSession(host, start, (save, finished) => {
    if (!writeSave(save)) onTakenOver();
    else if (finished) void recorder.then((stats) => stats?.recordFinishedMatch(finished));
  });
}

/** The saved match, if it can be read. One that cannot is set aside, and the player is told. */
function takeSaved(): { save: Save; host: Host } | undefined {
  const text = claimSave();
  if (text === null) return undefined;
  const restored = restoreSave(text);
  if (restored.ok) return restored;
  setSaveAside();
  showNotice(restored.problem);
  return undefined;
}

export function openSavedSession(onTakenOver: () => void): Session | undefined {
  const saved = takeSaved();
  return saved && open(saved.host, saved.save, onTakenOver);
}

export async function openNewSession(
  given: MatchOptions,
  onTakenOver: () => void,
): Promise<Session> {
  const replaced = openSavedSession(onTakenOver);
  if (replaced) {
    // A match that every person is out of has been lost, and belongs in the record.
    await replaced.skipToResult();
    replaced.close();
    clearSave();
  }
  const { rules, seed, opener } = given;
  const host = createHost({ rules, seed, opener, players: given.seats.length });
  host.roll();
  const options = { ...given, seats: distinctNames(given.seats) };
  return open(host, { id: randomToken(), options }, onTakenOver);
}
