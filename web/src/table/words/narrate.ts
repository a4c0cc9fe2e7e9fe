// Each event in words, as it happens.
import type { GameEvent, View } from "../../api/types";
import { inWords } from "../../cards/sentences";
import { t } from "../../texts";
import type { Scene } from "../scene";
import { needsOf, peekInWords, scoreLine, standIns, stillNeeded, whoseTurn } from "./describe";

/** The sentence for an event that has just been drawn over `before`. It holds no secret. */
export function sentence(scene: Scene, event: GameEvent, before: View): string {
  if (event.type === "turn_started") return whoseTurn(scene);
  const words = inWords(event, {
    player: (seat) => scene.name(seat),
    card: (card) => scene.face(card).label,
    ensemble: (id) => scene.ensemble(id).title,
  });
  if (event.type !== "found") return words;
  const told = standIns(scene, before);
  return [words, ...standIns(scene).filter((line) => !told.includes(line))].join(" ");
}

/** What a screen reader hears of an event: its sentence, and what the eye takes in beside it. */
export function spoken(scene: Scene, event: GameEvent, before: View): string[] {
  return [sentence(scene, event, before), aside(scene, event)];
}

function aside(scene: Scene, event: GameEvent): string {
  switch (event.type) {
    case "kept":
      return t("table.needs", { needs: needsOf(scene, event.ensemble) });
    case "turn_started":
      return scene.isMine(event.seat) ? stillNeeded(scene) : "";
    case "found":
      // By ear, the tick on the ensemble is what tells which instrument it was.
      return scene.isMine(event.seat) || scene.byEar ? stillNeeded(scene) : "";
    case "pair_taken":
    case "completed":
      return `${scoreLine(scene, event.seat)}.`;
    case "spied":
      if (!scene.peek) return "";
      return scene.isShared ? t("table.peek_hint") : peekInWords(scene);
    default:
      return "";
  }
}
