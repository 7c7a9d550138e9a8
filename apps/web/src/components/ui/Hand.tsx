import type { Face } from '@liars-dice/rules';
import type { JSX } from 'preact';
import { Die, type DieMark } from './Die';

interface Props {
  faces: readonly Face[];
  marks?: readonly DieMark[] | undefined;
  label: string;
}

/** A row of dice, lowest first. `marks` follows the order of `faces`. */
export function Hand({ faces, marks, label }: Props): JSX.Element {
  const dice = faces.map((face, index) => ({ face, index })).sort((a, b) => a.face - b.face);
  return (
    <ul class="hand" aria-label={label}>
      {dice.map(({ face, index }) => (
        <li key={index}>
          <Die face={face} mark={marks?.[index]} />
        </li>
      ))}
    </ul>
  );
}
