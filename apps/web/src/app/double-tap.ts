const WINDOW_MS = 400;
const RADIUS_PX = 24;
const CONTROLS = 'button, a, label, input, summary';

interface Tap {
  readonly time: number;
  readonly x: number;
  readonly y: number;
  readonly control: Element | null;
}

function isSecondHalf(first: Tap, second: Tap, isDouble: boolean): boolean {
  const isClose =
    second.time - first.time < WINDOW_MS &&
    Math.hypot(second.x - first.x, second.y - first.y) < RADIUS_PX;
  if (!isClose) return false;
  // Something else has appeared under the finger.
  if (second.control !== first.control) return true;
  return isDouble && !second.control?.matches('[data-repeatable], input');
}

/**
 * Drops the second half of a double tap before any control sees it, and likewise a held Enter key.
 * Steppers opt out with `data-repeatable`, since tapping those quickly is deliberate.
 */
export function filterDoubleTaps(): void {
  let last: Tap | undefined;
  let isTouch = false;

  function drop(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }

  function onClick(event: MouseEvent): void {
    // Keyboards and assistive technology click with no count.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const control = event.target.closest(CONTROLS);
    // A label passes its one click on to its input.
    if (last?.time === event.timeStamp && last.control instanceof HTMLLabelElement) return;
    const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, control };
    if (last && isSecondHalf(last, tap, isTouch || event.detail > 1)) drop(event);
    else last = tap;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const repeats = event.target instanceof Element && event.target.matches('[data-repeatable]');
    if (event.repeat && event.key === 'Enter' && !repeats) drop(event);
  }

  function onPointerDown(event: PointerEvent): void {
    isTouch = event.pointerType !== 'mouse';
  }

  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
}
