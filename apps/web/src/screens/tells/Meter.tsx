import type { JSX } from 'preact';

interface Props {
  label: string;
  figure: string;
  /** From 0 to 1. */
  share: number;
}

export function Meter({ label, figure, share }: Props): JSX.Element {
  return (
    <p class="tell-meter">
      <span>{label}</span> <b>{figure}</b>
      <span class="tell-meter__bar">
        <span style={{ width: `${100 * share}%` }} />
      </span>
    </p>
  );
}
