// Reading the socket's updates.
import type { Move, Schemas, Step, View } from "./types";

/** A slim update holds only the fields of the view that differ from the one before. */
export function wholeStep(before: View, update: Schemas["SlimUpdate"]): Step {
  const { version, events, view } = update;
  return { version, events, view: { ...before, ...view }, private: update.private };
}

/** Whether this is that move's update. The next version alone may be another player's doing. */
export const isUpdateOf = ({ move, version, seat }: Move, update: Schemas["SlimUpdate"]): boolean =>
  update.version === version + 1 && update.move === move && update.seat === (seat ?? update.seat);
