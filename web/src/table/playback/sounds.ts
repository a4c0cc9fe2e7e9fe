import type { GameEvent } from "../../api/types";
import { soundOf } from "../../cards/deck";
import type { Face } from "../../cards/faces";
import { settings } from "../../device/settings";
import { isUnplayable, playSound, stopSound } from "../../device/sound";
import { readAloud } from "../../device/voice";
import { entranceTime } from "../../stage/music";
import type { Scene } from "../scene";
import { isCelebrated } from "../words/ending";

/** A card's own sound, and its name for those who can't read it yet. */
export function soundFace({ kind, sound, label, language }: Face): void {
  playSound(sound ?? "cue-flip");
  // A word's own sound is most likely that word.
  const speaksForItself = kind === "sound" || (kind === "words" && sound && !isUnplayable(sound));
  if (settings.readAloud && !settings.muted && !speaksForItself) readAloud(label, language);
}

/** Play an event's sound, and say whether it has one. A spy's look on a shared device is silent. */
export function soundEvent(scene: Scene, event: GameEvent): boolean {
  const audible = event.type === "flipped" || (event.type === "spied" && !scene.isShared);
  if (audible && event.card) {
    soundFace(scene.face(event.card));
    return true;
  }
  const sound = soundFor(scene, event);
  // After an early tap the last ensemble is still playing, in another key than the cue.
  if (event.type === "game_over") stopSound();
  if (sound && event.type === "completed") playSound(sound, entranceTime());
  else if (sound) playSound(sound);
  return !!sound;
}

function soundFor(scene: Scene, event: GameEvent): string | undefined {
  switch (event.type) {
    case "mistake":
      // By ear, the cue would drown the very sound that is to be remembered.
      return scene.isMine(event.seat) && !event.forgiven && !scene.byEar
        ? "cue-mistake"
        : undefined;
    case "pair_taken":
      return "cue-pair";
    case "completed":
      return soundOf(event.ensemble, scene.ensemble(event.ensemble)) ?? "cue-pair";
    case "game_over":
      return isCelebrated(scene) ? "cue-win" : "cue-well-played";
    default:
      return undefined;
  }
}
