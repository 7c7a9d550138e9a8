import { distance } from 'fastest-levenshtein';
import { UserError } from '../system/user-error';

const fold = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

/** The valid name that `typed` spells, in any letter case and with or without dashes. */
export function findName<Name extends string>(
  typed: string,
  names: readonly Name[],
): Name | undefined {
  return names.find((name) => name === typed) ?? names.find((name) => fold(name) === fold(typed));
}

export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const folded = fold(typed).slice(0, 64);
  const gap = (name: string): number =>
    folded.length > 2 && fold(name).includes(folded) ? 1 : distance(folded, fold(name));
  return names.toSorted((a, b) => gap(a) - gap(b))[0];
}

export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text);
}

export function unknownName(what: string, typed: string, names: readonly string[]): string {
  return `unknown ${what} ${quote(typed)}. Did you mean "${nearestName(typed, names)}"? The choices are ${names.join(', ')}.`;
}

export function requireName<Name extends string>(
  what: string,
  typed: string,
  names: readonly Name[],
): Name {
  const name = findName(typed, names);
  if (name === undefined) throw new UserError(unknownName(what, typed, names));
  return name;
}
