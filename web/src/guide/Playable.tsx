import "./playable.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listenTo, stopSound } from "../device/sound";

interface Props {
  id: string;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

let hush: (() => void) | undefined;

/** A built-in instrument that plays when it is tapped, and sways until another one does. */
export function Playable({ id, class: className = "", label, children }: Props) {
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => stopSound, []);
  const play = () => {
    hush?.();
    hush = () => setPlaying(false);
    // A frame later, so that a second tap starts the swaying again.
    requestAnimationFrame(() => setPlaying(true));
    listenTo(id);
  };
  return (
    <button
      type="button"
      class={`${className} ${isPlaying ? "sways" : ""}`}
      aria-label={label}
      onClick={play}
    >
      {children}
    </button>
  );
}
