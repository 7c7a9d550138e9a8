/** Where a record's text stops being JSON. */
export interface Damage {
  /** The text ends inside the record. */
  readonly truncated: boolean;
  /** The first action that cannot be read, if the damage lies among the actions. */
  readonly index: number | undefined;
}

const ACTIONS_DEPTH = 2;

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** The index of the quote that closes the string opened at `start`, or the text's length. */
function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}

/** Finds the damage in trimmed text that `JSON.parse` refused, whose own message differs by engine. */
export function locateDamage(text: string, mostActions: number): Damage {
  let depth = 0;
  let key = '';
  let index: number | undefined;
  let actionStart = 0;
  for (let at = 0; at < text.length && (index ?? 0) <= mostActions; at++) {
    const character = text[at];
    if (character === '"') {
      const end = endOfString(text, at);
      if (depth === 1) key = text.slice(at + 1, end);
      at = end;
    } else if (character === '{' || character === '[') {
      depth++;
      if (depth === ACTIONS_DEPTH && key === 'actions') {
        index = 0;
        actionStart = at + 1;
      }
    } else if (character === ',' || character === '}' || character === ']') {
      if (index !== undefined && depth === ACTIONS_DEPTH) {
        const action = text.slice(actionStart, at);
        const emptyList = index === 0 && character === ']' && action.trim() === '';
        if (!emptyList && !isJson(action)) return { truncated: false, index };
        index = character === ',' ? index + 1 : undefined;
        actionStart = at + 1;
      }
      if (character !== ',') depth--;
    }
  }
  // An action that is whole but for the comma after it is not the damaged one.
  if (index !== undefined && isJson(text.slice(actionStart))) index++;
  return { truncated: depth > 0 && text.startsWith('{'), index };
}
