import type { JSX } from 'preact';
import './Cup.css';

/** An upturned leather cup. It shakes at a deal, and flies off once `lifted`. */
export function Cup({ lifted = false }: { lifted?: boolean }): JSX.Element {
  return (
    <svg class={lifted ? 'cup cup--lifted' : 'cup'} viewBox="0 0 48 52" aria-hidden="true">
      <ellipse class="cup__shadow" cx="25" cy="46" rx="23" ry="6" />
      <path class="cup__leather" d="M11 6h26l6 37c0 8-38 8-38 0z" />
      <path class="cup__shade" d="M30 6h7l6 37c0 3-5 4.5-10 5.3z" />
      <path class="cup__shine" d="M14 9h4l-2.5 39-5.5-1.3z" />
      <path class="cup__band" d="M5.8 38c5 6.5 31.4 6.5 36.4 0l.8 5c0 8-38 8-38 0z" />
      <path class="cup__stitch" d="M10.5 14c6 4 21 4 27 0" />
      <path class="cup__badge" d="m24 22 4 6-4 6-4-6z" />
      <ellipse class="cup__top" cx="24" cy="6" rx="13" ry="4" />
    </svg>
  );
}
