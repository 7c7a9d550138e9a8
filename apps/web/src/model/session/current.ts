import { computed, signal } from '@preact/signals';
import { reportLoadFailure } from '../../platform/notices';
import { navigate } from '../../platform/router';
import type { MatchOptions } from '../match/match-options';
import type { Session } from './match-session';
import { parseSave } from './save-format';
import { clearSave, isHeldElsewhere, onSaveChangedElsewhere, peekSave } from './save-slot';

/** This tab's match: none, a save not yet opened, one that another tab has taken, or a live one. */
type Current = 'none' | 'saved' | 'elsewhere' | Session;

export const current = signal<Current>(peekSave() === null ? 'none' : 'saved');

export const lastFinished = computed(() =>
  typeof current.value === 'string' ? null : current.value.scene.value.finished,
);

function replace(next: Current): void {
  const previous = current.peek();
  if (typeof previous !== 'string') previous.close();
  current.value = next;
}

const yieldToOtherTab = (): void => replace('elsewhere');

onSaveChangedElsewhere(() => {
  const now = current.peek();
  if (now !== 'saved' && isHeldElsewhere()) yieldToOtherTab();
  else if (now === 'elsewhere') replace('none');
});

// The rules and the bots are not needed to show the set-up.
const loadEngine = (): Promise<typeof import('./open-session') | undefined> =>
  import('./open-session').catch(() => void reportLoadFailure());

/** The set-up of the unfinished match that `startMatch` would replace, if there is one. */
export function matchInProgress(): MatchOptions | undefined {
  const now = current.value;
  if (typeof now !== 'string') {
    const { finished, options } = now.scene.value;
    return finished ? undefined : options;
  }
  const parsed = parseSave(peekSave() ?? '');
  return parsed.ok && parsed.save.finishedAt === undefined ? parsed.save.options : undefined;
}

export async function startMatch(options: MatchOptions): Promise<void> {
  const before = current.peek();
  const engine = await loadEngine();
  // A second press while the code was on its way must not deal again.
  if (!engine || current.peek() !== before) return;
  replace(await engine.openNewSession(options, yieldToOtherTab));
  navigate('');
}

/** Opens the saved match in this tab, taking it over from any other. */
export async function resumeMatch(): Promise<void> {
  const engine = await loadEngine();
  if (engine && typeof current.peek() === 'string') {
    replace(engine.openSavedSession(yieldToOtherTab) ?? 'none');
  }
}

/** Drops the match and its save. One that only bots were still in is played out, so that it counts. */
export async function leaveMatch(): Promise<void> {
  const now = current.peek();
  if (typeof now !== 'string') await now.skipToResult();
  clearSave();
  replace(isHeldElsewhere() ? 'elsewhere' : 'none');
}
