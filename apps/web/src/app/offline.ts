import { Workbox } from 'workbox-window';
import { showNotice } from '../platform/notices';
import { hasFailedToSave } from '../platform/storage/safe-storage';

/** Stores the whole game for offline play. A new version waits until the player asks for it. */
export function installOffline(): void {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  const worker = new Workbox('./sw.js');
  const ignore = (): void => undefined;

  worker.addEventListener('waiting', () => {
    // Without a save, the reload would cost the match. The update then waits for the next visit.
    if (hasFailedToSave()) return;
    let isAccepted = false;
    const accept = (): void => {
      isAccepted = true;
      worker.messageSkipWaiting();
    };
    showNotice('update-ready', accept);
    worker.addEventListener('controlling', () => {
      if (isAccepted) return location.reload();
      // Another tab accepted it. This one still reloads only when its player says so.
      showNotice('update-ready', () => location.reload());
    });
  });

  // Where service workers are refused, or there is no network, the game carries on as it is.
  worker.register().then((registration) => {
    // An installed game can stay open for weeks.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration?.update().catch(ignore);
    });
  }, ignore);
}
