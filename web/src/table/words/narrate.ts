// Each event in words, as it happens.
import type { GameEvent, View } from "../../api/types";
import { t } from "../../texts";
import type { Scene } from "../scene";
import { needsOf, peekInWords, scoreLine, standIns, stillNeeded, whoseTurn } from "./describe";

/** The sentence for an event that has just been drawn over `before`. It holds no secret. */
export function sentence(scene: Scene, event: GameEvent, before: View): string {
  const name = "seat" in event ? scene.name(event.seat) : "";
  const say = (values = {}, key: string = event.type) => t(`say.${key}`, { name, ...values });
  switch (event.type) {
    case "turn_started":
      return whoseTurn(scene);
    case "flipped":
      return say({ cell: event.cell, card: scene.face(event.card).label });
    case "found": {
      const told = standIns(scene, before);
      return [say(), ...standIns(scene).filter((line) => !told.includes(line))].join(" ");
    }
    case "mistake":
      return `${say({}, `mistake.${event.reason}`)} ${say({}, event.forgiven ? "forgiven" : "turn_ends")}`;
    case "kept":
      return say({ ensemble: scene.ensemble(event.ensemble).title });
    case "completed":
      return say({ ensemble: scene.ensemble(event.ensemble).title, count: event.points });
    case "offered":
      return say({ count: event.count });
    case "action_offered":
    case "skipped":
      return say({ action: scene.label(event.action) });
    case "silence_lifted":
    case "game_over":
      return say("cell" in event ? { cell: event.cell } : {}, `${event.type}.${event.reason}`);
    default:
      return say("cell" in event ? { cell: event.cell } : {});
  }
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
