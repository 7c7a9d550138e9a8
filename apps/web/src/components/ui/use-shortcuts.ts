import { useLayoutEffect } from 'preact/hooks';
import { settings } from '../../model/settings/settings';

/** Actions by `KeyboardEvent.key`, with letters in lower case. */
export type Shortcuts = Readonly<Record<string, (() => void) | undefined>>;

function keyOf(event: KeyboardEvent): string {
  // On some layouts the number row types digits only with Shift.
  if (/^Digit[1-6]$/.test(event.code)) return event.code.slice(-1);
  return event.key.length === 1 ? event.key.toLowerCase() : event.key;
}

/** Listens for keys anywhere on the page, except while a dialog or a text field has them. */
export function useShortcuts(shortcuts: Shortcuts): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector('dialog[open], input:focus')) return;
      const key = keyOf(event);
      const isArrow = key.startsWith('Arrow');
      if (isArrow ? document.querySelector('[data-scrolls]:focus') : event.repeat) return;
      if (key.length === 1 && !settings.peek().shortcuts) return;
      const action = shortcuts[key];
      if (!action) return;
      event.preventDefault();
      action();
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  });
}
