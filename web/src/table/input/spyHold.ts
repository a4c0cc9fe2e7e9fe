import type { DOMAttributes } from "preact";
import { useRef } from "preact/hooks";
import type { Session } from "../link/session";

/** A shorter press is a tap. */
const A_REAL_LOOK = 400;
const KEYS = [" ", "Enter"];

type Handlers = DOMAttributes<HTMLButtonElement>;

/** What a press is: a look, a look if it lasts and else a tap, or just a tap. */
export type Press = "look" | "look or tap" | "tap";

/**
 * On a shared device, the spy's card shows only while a finger or a key is held down.
 * The result gives a button its handlers: `begin` says what a press on it is.
 */
export function useSpyHold(session: Session): (begin: (byKey: boolean) => Press) => Handlers {
  const press = useRef({ kind: "tap" as Press, byKey: false, held: false, since: 0 }).current;
  const { scene } = session;

  const down = (kind: Press, byKey: boolean) => {
    Object.assign(press, { kind, byKey, held: kind !== "tap", since: performance.now() });
    if (!press.held) return;
    scene.uncovered = true;
    session.changed();
  };
  const up = () => {
    if (!press.held) return;
    const lasted = performance.now() - press.since > A_REAL_LOOK;
    if (lasted && scene.peek) scene.peek.seen = true;
    if (!lasted && press.kind === "look or tap") press.kind = "tap";
    press.held = false;
    scene.uncovered = false;
    scene.finger = null;
    session.changed();
  };

  return (begin) => ({
    onPointerDown: (event) => {
      if (event.button !== 0 || press.held) return;
      down(begin(false), false);
      if (press.held && event.pointerType !== "mouse") scene.finger = event.currentTarget;
    },
    onPointerUp: up,
    onPointerLeave: () => press.byKey || up(),
    onPointerCancel: up,
    onBlur: () => press.byKey && up(),
    onContextMenu: (event) => event.preventDefault(),
    onKeyDown: (event) => {
      if (!KEYS.includes(event.key)) return;
      if (!event.repeat) down(begin(true), true);
      // A held key must not go on to turn the card up.
      if (event.repeat || press.held) event.preventDefault();
    },
    onKeyUp: (event) => {
      if (!KEYS.includes(event.key) || !press.held) return;
      event.preventDefault();
      up();
      press.kind = "tap";
    },
    onClickCapture: (event) => {
      if (press.kind !== "tap" && event.detail) event.stopImmediatePropagation();
      press.kind = "tap";
    },
  });
}

/** A finger hides the card that it holds, so the card slides out to where there is room. */
export function wayOut(finger: Element | null): string {
  if (!finger?.matches(".cell")) return "";
  const { top, left, width, height } = finger.getBoundingClientRect();
  if (top > height / 2) return "slid slid-up";
  return left > width / 2 ? "slid slid-left" : "slid slid-right";
}
