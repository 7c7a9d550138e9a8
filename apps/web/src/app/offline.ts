import { registerSW } from 'virtual:pwa-register';
import { SHELL } from '../copy/shell';
import { showNotice } from '../ui/notices';

/** Stores the whole game for offline play. A new version waits until the player asks for it. */
export function installOffline(): void {
  const update = registerSW({
    onNeedRefresh: () =>
      showNotice({
        id: 'update',
        text: SHELL.updateReady,
        action: { label: SHELL.update, run: () => void update() },
      }),
  });
}
