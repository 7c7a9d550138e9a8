import type { TableEvent } from '@liars-dice/projection';
import type { RuleSet } from '@liars-dice/rules';
import { useEffect, useRef } from 'preact/hooks';
import { eventSentence } from '../../copy/events';
import type { Cast } from '../../copy/grammar';
import { announce, clearAnnouncements } from '../../platform/announce';
import { playSound } from '../../platform/sound/sound';
import type { SoundName } from '../../platform/sound/voices';

const SOUNDS: Partial<Record<TableEvent['type'], SoundName>> = {
  round: 'shake',
  bid: 'bid',
  challenge: 'call',
  loss: 'loss',
};

/** Sounds each new public event and says it to screen readers. */
export function useCommentary(events: readonly TableEvent[], cast: Cast, rules: RuleSet): void {
  // A resumed match starts from its latest event rather than retelling them all.
  const told = useRef(Math.max(0, events.length - 1));
  useEffect(() => {
    for (const event of events.slice(told.current)) {
      announce(eventSentence(cast, rules, event));
      const sound = SOUNDS[event.type];
      if (sound) playSound(sound);
    }
    told.current = events.length;
  }, [events.length]);
  useEffect(() => clearAnnouncements, []);
}
