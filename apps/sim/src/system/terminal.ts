/** Names come from files and outside programs, and must not be able to steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ');
}

/** Tells the user something beside the result. Results alone go to stdout. */
export function note(message: string): void {
  const clearProgressBar = process.stderr.isTTY ? '\r\u001b[K' : '';
  process.stderr.write(`${clearProgressBar}${printable(message)}\n`);
}
