import { loadParts } from "../cards/parts";
import { lastMusic, musicStart } from "../device/sound";
import type { Manner } from "./gestures";
import { lengthOf, partsOf } from "./music";
import { play } from "./performance";

interface Player {
  element: Element;
  instrument: string;
  manner: Manner;
}

/** In milliseconds. Nobody sees less, and setting the animations right is work. */
const OUT_OF_STEP = 20;

/**
 * Have them play after this delay, with sound or without, until the returned function is called.
 * Whenever the sound does start, they fall into step with it.
 */
export function conduct(players: Player[], sound: string | undefined, delay: number): () => void {
  const playing: Animation[] = [];
  let start = performance.now() + delay;
  let isOver = false;

  const giveOutParts = async () => {
    await loadParts();
    const parts = partsOf(
      sound,
      players.map(({ instrument }) => instrument),
    );
    for (const [place, { element, manner }] of players.entries()) {
      // One at a time, or a slow phone would hold up the entrance for them all.
      if (delay) await new Promise((next) => setTimeout(next, delay / 20));
      if (isOver) return;
      for (const animation of play(element, manner, parts[place] ?? [], lengthOf(sound))) {
        animation.startTime = start;
        playing.push(animation);
      }
    }
  };
  giveOutParts();

  const stopWatching = musicStart.watch(() => {
    if (lastMusic.name !== sound || Math.abs(lastMusic.heardAt - start) < OUT_OF_STEP) return;
    start = lastMusic.heardAt;
    for (const animation of playing) animation.startTime = start;
  });
  return () => {
    isOver = true;
    stopWatching();
    for (const animation of playing) animation.cancel();
  };
}
