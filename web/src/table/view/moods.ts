import type { Mood } from "../../ui/players";
import type { Scene } from "../scene";

/** All that a mood may depend on. An onlooker is shown the same, so a face can tell no secret. */
export type InSight = Pick<Scene, "view" | "glow" | "concert" | "isTogether">;

/** How the computer looks in this seat. `isLull` is a long wait for a person. */
export function moodOf(sight: InSight, seat: number, isLull: boolean): Mood | undefined {
  const { view, glow, concert, isTogether } = sight;
  const hasScored = !!concert || glow?.kind === "good";
  const isSecondCard = view.phase === "flip" && Object.keys(view.up).length === 2;
  const hasMissed = view.game === "concerto" ? glow?.kind === "bad" : isSecondCard;
  if (view.to_move === null) return "pleased";
  if (view.to_move === seat) return hasScored ? "pleased" : hasMissed ? "surprised" : "thinking";
  if (hasScored) return isTogether ? "pleased" : "surprised";
  // Another's mistake gets no look at all.
  return isLull && !hasMissed ? "asleep" : undefined;
}
