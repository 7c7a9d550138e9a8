/** A runnable example from a Markdown page, with the lines that its `// =>` comments promise. */
export interface Example {
  readonly code: string;
  readonly promised: readonly string[];
}

/** The JavaScript blocks that begin by importing one of the libraries. */
export function examplesIn(markdown: string): Example[] {
  const blocks = markdown.matchAll(/^```js\n(import [^`]*?liars-dice\/.*?)^```/gms);
  return [...blocks].map(([, code = '']) => ({
    code,
    promised: [...code.matchAll(/\/\/ => (.*)/g)].map(([, line = '']) => line),
  }));
}
