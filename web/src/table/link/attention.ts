import { lookingUp } from "../../ui/lookingUp";
import type { Playback } from "../playback/playback";
import type { Scene } from "../scene";
import { shownHere } from "./unshown";

const GLANCES = ["visibilitychange", "storage"];

/**
 * Until the returned function is called, a player's hidden tab shows nothing, and a tab that is
 * held up passes over what another has shown meanwhile.
 */
export function followAttention(scene: Scene, playback: Playback): () => void {
  const { timing } = playback;
  let uncover: (() => void) | undefined;
  const glance = () => {
    const isSeated = scene.held.length > 0;
    const shown = shownHere(scene.table.id);
    const isHeldUp = timing.isCovered || timing.waitsForTap;
    if (isSeated && isHeldUp && shown > playback.shown) playback.skip(0, shown);
    if (isSeated && (document.hidden || lookingUp.isOn)) uncover ??= timing.cover();
    else {
      uncover?.();
      uncover = undefined;
    }
  };
  glance();
  for (const name of GLANCES) addEventListener(name, glance, true);
  const stopWatching = lookingUp.watch(glance);
  return () => {
    stopWatching();
    for (const name of GLANCES) removeEventListener(name, glance, true);
  };
}
