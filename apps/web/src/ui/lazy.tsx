import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent } from 'preact';
import { SHELL } from '../copy/shell';
import { showNotice } from './notices';

/** Tells the player that a part of the game did not arrive. Only a reload fetches it again. */
export function reportLoadFailure(): void {
  showNotice({
    id: 'load-failed',
    text: SHELL.loadFailed,
    action: { label: SHELL.reload, run: () => location.reload() },
  });
}

/** A component whose code is fetched the first time that it is drawn. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | null>(null);
  let requested = false;
  return function Lazy(props) {
    if (!requested) {
      requested = true;
      load().then((component) => {
        loaded.value = component;
      }, reportLoadFailure);
    }
    const Loaded = loaded.value;
    return Loaded && <Loaded {...props} />;
  };
}
