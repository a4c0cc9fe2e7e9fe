import { useEffect, useRef, useState } from "preact/hooks";
import type { Face } from "../cards/faces";
import { changeSettings } from "../device/settings";
import { stopSound } from "../device/sound";
import { t } from "../texts";
import { Icon } from "../ui/Icon";
import { fetchSound, offerSound, soundToCompare } from "./faces";

const GAP = 250;

/** Plays two cards one after the other. `sounding` is the one that is heard now, or -1. */
export function useComparing(faces: Face[]) {
  const [sounding, setSounding] = useState(-1);
  const plays = useRef(0);
  const sounds = faces.map(soundToCompare);
  useEffect(
    () => () => {
      if (plays.current++) stopSound();
    },
    [],
  );
  const play = async () => {
    const own = ++plays.current;
    const isWanted = () => own === plays.current;
    changeSettings({ muted: false });
    await Promise.all(sounds.map((sound = "") => fetchSound(sound)));
    for (const [index, sound = ""] of sounds.entries()) {
      const length = await offerSound(sound, isWanted);
      if (!isWanted()) return;
      setSounding(index);
      await new Promise((done) => setTimeout(done, length + GAP));
    }
    if (isWanted()) setSounding(-1);
  };
  const [first = "", second = ""] = faces.map(({ label }) => label);
  const button = sounds.length === 2 && sounds.every(Boolean) && (
    <button
      type="button"
      class="button"
      aria-label={`${t("learn.hear_both")}: ${first}, ${second}`}
      onClick={play}
    >
      <Icon name="sound" />
      {t("learn.hear_both")}
    </button>
  );
  return { sounding, button };
}
