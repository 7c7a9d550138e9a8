/** One check's figures, and whether they bear the claim out. */
export interface Section {
  readonly claim: string;
  readonly holds: boolean;
  readonly table: readonly (readonly (string | number)[])[];
}

export interface Settings {
  readonly seed: string;
  /** Multiplies every number of matches. */
  readonly scale: number;
}

export function scaled({ scale }: Settings, matches: number): number[] {
  return Array.from({ length: Math.max(2, Math.round(matches * scale)) }, (_, index) => index);
}

export function markdown({ claim, holds, table: [head = [], ...rows] }: Section): string {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return `${claim}: ${holds ? 'holds' : 'NOT SHOWN'}\n\n${lines.join('\n')}\n`;
}
