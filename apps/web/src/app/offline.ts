import { markOutdated, showNotice } from '../platform/notices';
import { route } from '../platform/router';
import { hasFailedToSave } from '../platform/storage/safe-storage';

/** Where service workers are refused, or there is no network, the game carries on as it is. */
const ignore = (): void => undefined;
const reload = (): void => location.reload();

let isAccepted = false;

function offerUpdate({ active, waiting }: ServiceWorkerRegistration): void {
  // Without a save, the reload would cost the match. The update then waits for the next visit.
  if (!active || !waiting || hasFailedToSave()) return;
  showNotice('update-ready', () => {
    isAccepted = true;
    waiting.postMessage({ type: 'SKIP_WAITING' });
  });
}

/** Another tab took the update, which deleted the parts of this version that have yet to load. */
function catchUpAtNextScreen(): void {
  markOutdated();
  const { name } = route.peek();
  route.subscribe((next) => {
    // A task later the address has changed too, and it and the save keep the player's place.
    if (next.name !== name && !hasFailedToSave()) setTimeout(reload);
  });
}

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const follow = (): void =>
    registration.installing?.addEventListener('statechange', () => offerUpdate(registration));
  registration.addEventListener('updatefound', follow);
  follow();
  offerUpdate(registration);

  // An installed game can stay open for weeks, past a dismissed offer or a failed download.
  function check(): void {
    if (document.hidden) return;
    offerUpdate(registration);
    registration.update().catch(ignore);
  }
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
}

/** Stores the whole game for offline play. A new version waits until the player asks for it. */
export function installOffline(): void {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  let isControlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    if (isAccepted) reload();
    else if (isControlled) catchUpAtNextScreen();
    isControlled = true;
  });
  // After the page's own files, so that storing the rest does not slow the first screen.
  addEventListener('load', () =>
    serviceWorker.register('./sw.js').then(watchForUpdates).catch(ignore),
  );
}
