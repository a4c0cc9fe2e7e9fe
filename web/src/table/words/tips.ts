// A first game teaches itself: a guided turn, then one line the first time a thing comes up.
// The little ones' table writes no tips, so it uses none up.
import type { GameEvent } from "../../api/types";
import { changeSettings, settings } from "../../device/settings";
import { t } from "../../texts";
import type { Scene } from "../scene";

/** The key of the first of these tips that has not been shown yet, which now counts as shown. */
function firstTime(...tips: string[]): string {
  const tip = tips.find((candidate) => !settings.taught.includes(candidate));
  if (!tip) return "";
  changeSettings({ taught: [...settings.taught, tip] });
  return `tip.${tip}`;
}

/** A tip that only a screen reader needs, in words. */
export function spokenTip(scene: Scene, tip: "keys" | "tap"): string {
  const key = scene.held.length ? firstTime(tip) : "";
  return key && t(key);
}

export function tipAfter(scene: Scene, event: GameEvent): string {
  if (!scene.held.length || scene.isLittle) return "";
  const mine = "seat" in event && scene.isMine(event.seat);
  if (event.type === "flipped") {
    const { kind } = scene.face(event.card);
    if (kind === "joker") return firstTime("joker");
    if (kind === "action") return firstTime(event.card);
  }
  if (event.type === "twin") return firstTime("twin");
  if (!mine || scene.tip) return "";
  if (event.type === "found") return event.places.includes(null) ? firstTime("found") : "";
  if (event.type === "marked") return firstTime("unmark");
  if (event.type === "mistake") return event.forgiven ? "" : firstTime("mistake");
  return event.type === "no_pair" ? firstTime("no_pair") : "";
}

/** The tip for a player who is about to move. */
export function tipBefore(scene: Scene): string {
  const { view } = scene;
  if (scene.isLittle || !scene.legalMoves.length || Object.keys(view.up).length) return "";
  if (view.game === "concentration") return firstTime(`match.${view.match}`);
  if (view.phase === "keep") return firstTime("keep");
  // Only someone who has lost a turn's cards needs to hear that the next one starts afresh.
  return settings.taught.includes("mistake") ? firstTime("flip", "again") : firstTime("flip");
}
