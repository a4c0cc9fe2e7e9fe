import { useLayoutEffect } from "preact/hooks";

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

let lastFocused: Node | undefined;
addEventListener("focusin", ({ target }) => {
  lastFocused = target as Node;
});

/**
 * Buttons come and go as the game goes on. This keeps the focus on what is to be done now, and
 * leaves alone anyone who is in the move field, the bar or a dialog. A sheet gets the focus as a
 * whole, so that an Enter meant for the table chooses nothing on it.
 */
export function useFocusFollowsPlay(): void {
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const sheet = document.querySelector<HTMLElement>(".sheet");
    const lost = focused === document.body && !lastFocused?.isConnected;
    if (!lost && !(sheet && focused?.matches(".cell"))) return;
    if (sheet) sheet.tabIndex = -1;
    const target = sheet ?? document.querySelector<HTMLElement>('.cell[tabindex="0"]');
    target?.focus({ preventScroll: true });
  });
}

/** The arrow keys go round a sheet's choices, as they go over the cards. */
export function moveWithinSheet(event: KeyboardEvent): void {
  const focused = event.target as HTMLElement;
  const choices = [
    ...(focused.closest(".sheet")?.querySelectorAll<HTMLElement>("button, a") ?? []),
  ];
  const step = STEPS[event.key];
  if (!step || !choices.length) return;
  event.preventDefault();
  const from = choices.indexOf(focused);
  choices.at(from < 0 ? 0 : (from + step) % choices.length)?.focus();
}
