// As much of Vitest's interface as the tests of rules and projection use.
import { expect } from 'expect';

function extended(kind) {
  const define = (title, body) => void globalThis[kind](title, body);
  define.each = (rows) => (title, body) => {
    rows.forEach((row, index) => {
      define(`${title} #${index}`, () => (Array.isArray(row) ? body(...row) : body(row)));
    });
  };
  define.runIf = (condition) => (condition ? define : () => {});
  return define;
}

export const describe = extended('describe');
export const it = extended('it');
export { expect };
