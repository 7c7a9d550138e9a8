import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** `isGuess` means that the file was not valid Unicode, so a letter may have come out wrong. */
export async function readTextFile(file: Blob): Promise<{ text: string; isGuess: boolean }> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  // JSON opens with an ASCII character, so UTF-16 shows in a zero byte even without a BOM.
  const text = legacyHookDecode(bytes, ['utf-16be', 'utf-16le'][bytes.indexOf(0)]);
  const isGuess = text.includes('\ufffd');
  return { text: isGuess ? legacyHookDecode(bytes, 'windows-1252') : text, isGuess };
}
