/** Moves focus to where the play is, unless the player is reading the log or a dialog. */
export function takeFocus(element: HTMLElement | null | undefined): void {
  if (document.querySelector('dialog[open], .log:focus-within')) return;
  element?.focus({ preventScroll: true });
}
