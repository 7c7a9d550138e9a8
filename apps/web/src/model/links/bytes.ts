/** Seven bits a byte, lowest first, with the top bit set on all but the last. */
export function numberBytes(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...numberBytes(value >>> 7)];
}

export function textBytes(text: string): number[] {
  const bytes = new TextEncoder().encode(text);
  return [...numberBytes(bytes.length), ...bytes];
}

/** Reads what the functions above wrote, and throws on anything else. */
export class ByteReader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get done(): boolean {
    return this.at === this.bytes.length;
  }

  take(count: number): Uint8Array {
    if (this.at + count > this.bytes.length) throw new RangeError('The bytes end too soon.');
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  number(): number {
    const [byte = 0] = this.take(1);
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * this.number();
  }

  text(): string {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(
      this.take(this.number()),
    );
  }

  /** One of `choices`, stored as its index. */
  choice<T>(choices: readonly T[]): T {
    const choice = choices[this.number()];
    if (choice === undefined) throw new RangeError('No such choice.');
    return choice;
  }
}

/** The link is whole, but names a mode, an option or a character that came after this release. */
export class NewerChoice extends Error {}

/** An entry of a list that later releases may lengthen. */
export function known<T>(list: readonly T[], index: number): T {
  if (index >= list.length) throw new NewerChoice();
  return list[index] as T;
}
