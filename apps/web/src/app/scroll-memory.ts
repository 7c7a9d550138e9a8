import { effect } from '@preact/signals';
import * as v from 'valibot';
import { route } from '../platform/router';

const KEY = 'liars-dice:scroll';
const SCROLLER = 'main, [data-keeps-scroll]';
/** As many as a browser keeps in one tab's history. */
const ENTRIES_KEPT = 50;

const offsetsSchema = v.array(v.tuple([v.number(), v.array(v.number())]));

/** How far each scroller was scrolled, by entry of the browser's history. */
function readOffsets(): Map<number, number[]> {
  try {
    return new Map(v.parse(offsetsSchema, JSON.parse(sessionStorage.getItem(KEY) ?? '')));
  } catch {
    return new Map();
  }
}

function writeOffsets(offsets: Map<number, number[]>): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify([...offsets].slice(-ENTRIES_KEPT)));
  } catch {
    // With storage blocked, a reload starts at the top.
  }
}

/** Screens scroll inside themselves, where the browser does not restore it on Back or a reload. */
export function rememberScroll(): void {
  const offsets = readOffsets();
  const scrollers = (): Element[] => [...document.querySelectorAll(SCROLLER)];
  let entry: number | undefined;
  let wanted: number[] | undefined;

  // A screen may load, and then grow, long after it is opened, so this lasts until the player acts.
  const restorer = new MutationObserver(restore);

  function restore(): void {
    scrollers().forEach((scroller, index) => {
      scroller.scrollTo({ top: wanted?.[index] ?? 0, behavior: 'instant' });
    });
  }

  function stopRestoring(): void {
    restorer.disconnect();
    wanted = undefined;
  }

  function record(): void {
    if (entry === undefined || wanted) return;
    offsets.set(
      entry,
      scrollers().map(({ scrollTop }) => scrollTop),
    );
  }

  effect(() => {
    if (route.value.entry === entry) return;
    // The screen that is being left has not been redrawn yet.
    record();
    stopRestoring();
    entry = route.value.entry;
    if (!offsets.get(entry)?.some(Boolean)) return;
    wanted = offsets.get(entry);
    restore();
    restorer.observe(document.body, { childList: true, subtree: true });
  });

  for (const type of ['pointerdown', 'keydown', 'wheel']) {
    addEventListener(type, stopRestoring, { capture: true, passive: true });
  }
  addEventListener('pagehide', () => {
    record();
    writeOffsets(offsets);
  });
}
