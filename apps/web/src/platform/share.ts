import { SHELL } from '../copy/shell';
import { downloadText } from './download';
import { showNotice } from './notices';

/** Offers text to the share sheet, or failing that the clipboard, and says which happened. */
export async function shareText(text: string): Promise<void> {
  try {
    await navigator.share({ text });
    return;
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(text);
    showNotice({ id: 'share', text: SHELL.copied, brief: true });
  } catch {
    showNotice({
      id: 'share',
      text: SHELL.cannotCopy,
      action: { label: SHELL.download, run: () => downloadText('liars-dice.txt', text) },
    });
  }
}
