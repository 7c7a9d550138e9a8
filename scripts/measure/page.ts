/** The parts of the page in their order, each with its heading. All but the last are studies. */
export const HEADINGS = {
  targets: 'Bots against their targets',
  safety: 'The safety of memory',
  characters: 'Characters',
  review: 'Match review',
} as const;
export type Part = keyof typeof HEADINGS;

const OPENING = `# Measurements

The measured figures of the [bots](bots.md) and the [match review](review.md). Brackets hold 95%
intervals, and MISSED marks a figure that falls short of its target. \`npm run measure\` writes this
page, so do not edit it: see [Development](development.md#measurements).`;

/** A table as `liars-sim figures --json` gives it. */
export interface FigureTable {
  readonly title: string;
  readonly about: readonly string[];
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export function tableMarkdown({ title, about, head, rows }: FigureTable): string {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  const sentences = about.join('\n').replace(/"(liars-sim [^"]+)"/g, '`$1`');
  return `### ${title}\n\n${sentences}\n\n${lines.join('\n')}`;
}

/** The page with one part written anew. The others stay as they are. */
export function withPart(page: string, part: Part, body: string): string {
  const sections = page.replaceAll('\r\n', '\n').split(/^(?=## )/m);
  const parts = Object.entries(HEADINGS).flatMap(([name, heading]) =>
    name === part
      ? `## ${heading}\n\n${body}`
      : sections.filter((section) => section.startsWith(`## ${heading}\n`)),
  );
  return `${[OPENING, ...parts].map((text) => text.trim()).join('\n\n')}\n`;
}
