import * as v from 'valibot';

/** Counted in characters as a reader sees them, so that no script or emoji is cut in half. */
export const NAME_LIMIT = 12;
/** A ceiling on storage, since one visible character can carry any number of accents. */
export const NAME_UNITS_LIMIT = 160;

export type NameProblem = 'blank' | 'too-long' | 'reserved' | 'duplicate';

/** Controls, broken surrogates, and the marks that would flip the sentence around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\s\u2800]/gu;

export function tidyName(typed: string): string {
  return typed.replace(/\s/g, ' ').replace(UNPRINTABLE, '').replace(/ +/g, ' ').normalize().trim();
}

export function nameLength(name: string): number {
  return [...new Intl.Segmenter().segment(name)].length;
}

function lookalikeKey(name: string): string {
  return name.normalize('NFKC').replace(INVISIBLE, '').toLowerCase();
}

/** Why a tidied name cannot sit at a table with these others, if there is a reason. */
export function nameProblem(name: string, others: readonly string[] = []): NameProblem | undefined {
  if (name.length > NAME_UNITS_LIMIT || nameLength(name) > NAME_LIMIT) return 'too-long';
  const key = lookalikeKey(name);
  if (key === '') return 'blank';
  if (key === 'you') return 'reserved';
  return others.some((other) => lookalikeKey(other) === key) ? 'duplicate' : undefined;
}

export const nameSchema = v.pipe(
  v.string(),
  v.transform(tidyName),
  v.check((name) => nameProblem(name) === undefined),
);

/** A name with an ending, cut short where the two would not fit. */
function withEnding(name: string, ending: string): string {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  while (nameProblem(letters.join('') + ending) === 'too-long') letters.pop();
  return letters.join('').trimEnd() + ending;
}

/** Any text as a name for a seat, if anything of it can be one. */
export function fittedName(text: string): string | undefined {
  const name = tidyName(text);
  const fitted = nameProblem(name) === 'too-long' ? withEnding(name, '…') : name;
  return nameProblem(fitted) ? undefined : fitted;
}

/** Numbers anyone whose name is taken. People have the first claim, in the order of their seats. */
export function distinctNames<Seat extends { kind: string; name: string }>(
  seats: readonly Seat[],
): Seat[] {
  const taken: string[] = [];
  function claim(seat: Seat): Seat {
    let { name } = seat;
    for (let number = 2; nameProblem(name, taken) === 'duplicate'; number++) {
      name = withEnding(seat.name, ` ${number}`);
    }
    taken.push(name);
    return { ...seat, name };
  }
  return seats
    .map((seat) => (seat.kind === 'person' ? claim(seat) : seat))
    .map((seat) => (seat.kind === 'person' ? seat : claim(seat)));
}
