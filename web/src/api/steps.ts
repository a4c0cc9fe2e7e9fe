// Reading the socket's updates.
import type { GameEvent, Move, Schemas, Step, View } from "./types";

/** The event that opens each kind of move, and that move's verb. */
const VERBS: Partial<Record<GameEvent["type"], string>> = {
  flipped: "flip",
  kept: "keep",
  skipped: "skip",
  spied: "spy",
  marked: "mark",
  unmarked: "unmark",
  silenced: "silence",
  ready: "ready",
};

/** A slim update holds only the fields of the view that differ from the one before. */
export function wholeStep(before: View, update: Schemas["SlimUpdate"]): Step {
  const { version, events, view } = update;
  return { version, events, view: { ...before, ...view }, private: update.private };
}

/** Whether this step is that move's. The next version alone may be another player's doing. */
export function isStepOf({ move, version, seat }: Move, step: Step): boolean {
  const event = step.events.find(({ type }) => type in VERBS);
  if (step.version !== version + 1 || !event || !("seat" in event)) return false;
  const target = "cell" in event ? event.cell : "ensemble" in event ? event.ensemble : "";
  return `${VERBS[event.type]} ${target}`.trim() === move && event.seat === (seat ?? event.seat);
}
