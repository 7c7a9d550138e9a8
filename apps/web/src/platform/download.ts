const REVOKE_AFTER_MS = 60_000;

/** Saves text to the device as a file. */
export function downloadText(fileName: string, text: string): void {
  const link = document.createElement('a');
  const type = fileName.endsWith('.json') ? 'application/json' : 'text/plain';
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}
