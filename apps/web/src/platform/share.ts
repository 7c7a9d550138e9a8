import { downloadText } from './download';
import { dismissNotice, showNotice } from './notices';

const COPIED_NOTICE_MS = 4000;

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
    showNotice('copied');
    setTimeout(() => dismissNotice('copied'), COPIED_NOTICE_MS);
  } catch {
    showNotice('cannot-copy', () => downloadText('liars-dice.txt', text));
  }
}
