import type { JSX } from 'preact';

/** The left half. The right is its mirror image. */
function HalfDome(): JSX.Element {
  return (
    <>
      <path d="M6 150v-22h26v22z" fill="#5a1622" />
      <path d="M3 129q0-13 16-25q16 12 16 25z" fill="#c9973c" />
      <path d="M19 104q-9 12-8 25h-8q0-13 16-25z" fill="#9c7126" />
      <path d="M19 105V88" stroke="#e0b559" stroke-width="1.5" />
      <path d="M19 88l-13 4 13 4z" fill="#d8453a" />
      <path d="M15 146v-8a4 4 0 0 1 8 0v8z" fill="#ffd98a" />
      <path d="M32 150v-12h14v12z" fill="#43101a" />
      <path d="M120.3 150H44v-30h76.3z" fill="#5a1622" />
      <path d="M120.3 30Q116 42 92 50Q44 68 46 120h74.3z" fill="#e0b559" />
      <path d="M92 50Q44 68 46 120h13Q56 72 92 50z" fill="#b8862f" />
      <path d="M118 36Q72 62 73 120M119 36Q96 66 97 120" fill="none" stroke="#9c7126" />
      <path d="M120.3 117H41v7h79.3z" fill="#f7dd94" />
      <path d="M52 146v-11a5 5 0 0 1 10 0v11z" fill="#ffd98a" />
      <path d="M120.3 29h-13l-4-19 10 8 7.3-13z" fill="#f7dd94" />
      <circle cx="103" cy="9" r="2.4" fill="#fff6d8" />
      <circle cx="120" cy="4" r="2.8" fill="#fff6d8" />
      <circle cx="120" cy="23" r="2.8" fill="#d8453a" />
    </>
  );
}

export function Dome(): JSX.Element {
  return (
    <svg class="tower__dome" viewBox="0 0 240 150" aria-hidden="true">
      <HalfDome />
      <g transform="matrix(-1 0 0 1 240 0)">
        <HalfDome />
      </g>
    </svg>
  );
}

/** The harbour town, far below the top floor. */
export function Skyline(): JSX.Element {
  return (
    <svg
      class="tower__skyline"
      viewBox="0 0 900 200"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <path
        d="M0 200V96h30l22-22 22 22v-40h10l12-38 12 38h10v56h36V84l30-20 30 20v30h40V70h50v130h300V80h44v30l28-24 28 24V62h14V44h10v18h22v50h34l8-76h-5l14-20 14 20h-5l8 76h28l26-22 28 22v88z"
        fill="#22163a"
      />
      <path
        d="M0 200v-56l34-22 34 22v-14h14v-14h9v14h34v26l30-24 30 24v-36h60v80h420v-66l32-22 32 22v18h28v-28h56v20l34-20 53 28v48z"
        fill="#130d22"
      />
      <path
        d="M28 152h7v10h-7zM96 146h7v10h-7zM152 162h7v10h-7zM200 136h7v10h-7zM93 72h6v10h-6zM180 94h6v9h-6zM694 146h7v10h-7zM770 138h7v10h-7zM792 160h7v10h-7zM850 154h7v10h-7zM724 78h6v9h-6zM797 38h8v9h-8z"
        fill="#e9b45a"
      />
    </svg>
  );
}
