import { useLayoutEffect } from "preact/hooks";
import type { Session } from "../link/session";
import { isDoubleTap } from "../playback/timing";

/** How far apart the two halves of a double tap may land, in pixels. */
const SAME_SPOT = 16;

const isOnTable = ({ target }: Event) =>
  target instanceof Element && !!target.closest(".stage, .prompt, #move");

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * The first half of a double tap changes what lies under the finger: a card that was frozen could
 * now be turned up, or the next player's secret uncovered. So the second half counts for nothing,
 * and neither does an Enter that is held down, or pressed once too often to go on.
 */
export function useStrayInputGuard(session: Session): void {
  useLayoutEffect(() => {
    let last = { x: 0, y: 0, at: -Infinity };
    const onClick = (event: MouseEvent) => {
      const { clientX: x, clientY: y, detail: clicks } = event;
      if (!clicks || !isOnTable(event)) return;
      if (isDoubleTap(last.at) && Math.hypot(x - last.x, y - last.y) < SAME_SPOT) ignore(event);
      else last = { x, y, at: performance.now() };
    };
    let wentOnAt = -Infinity;
    const onKey = (event: KeyboardEvent) => {
      const isEnter = event.key === "Enter" && isOnTable(event);
      const onCard = (event.target as Element).matches?.(".cell");
      if (!isEnter) wentOnAt = -Infinity;
      else if (session.playback.busy && !event.repeat) wentOnAt = performance.now();
      else if (event.repeat || (onCard && isDoubleTap(wentOnAt))) ignore(event);
    };
    addEventListener("click", onClick, true);
    addEventListener("keydown", onKey, true);
    return () => {
      removeEventListener("click", onClick, true);
      removeEventListener("keydown", onKey, true);
    };
  }, [session]);
}
